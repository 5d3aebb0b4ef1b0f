import type { Controls } from '../../controls.js';
import { english } from '../grammar.js';

const { count, number, signed } = english;

const tolls = (cost: number, content: string): string => `corridor ${signed(0 - cost)}${content && `, ${content}`}`;

const guide: Omit<Controls['help'], 'goal'> = {
  rules: [
    'A corridor costs life, then the room acts: a monster takes more, a tavern gives some, a trap kills.',
    'You die if your life is then 0 or less. Rooms act on every entry, so lapping a tavern can pay.',
    'The distance to the exit counts corridors, and says nothing of surviving them.',
  ],
  typing: 'Type a room, or several. :lap 10 repeats the loop just walked, and :check says if you can still get out.',
  mainKeys: [
    ['0-9', 'room'],
    ['l', 'lap again'],
    ['c', 'can I get out?'],
  ],
  keys: [
    ['0-9', 'go to the room with this number'],
    ['Up, Down, Enter', 'choose a corridor, and take it'],
    ['l', 'repeat the loop just walked, any number of times'],
    ['c', 'can I still get out? (counts as a hint)'],
  ],
  commands: [
    ['2 5 6', 'go to these rooms, in turn'],
    ['(7 8 6)x10', 'go through these rooms 10 times'],
    [':lap 10', 'repeat the loop just walked 10 times'],
    [':check', 'can I still get out? (counts as a hint)'],
  ],
};

export const dungeonPlay = {
  help: {
    summary: 'Play a map, and compare your route with the best.',
    example: 'gargote dungeon play examples/guild.txt --life 4',
  },
  record: 'write the game to this file, for gargote replay',
  guide,
  goal: (room: number) => `Reach room ${room} alive, in as few steps as you can.`,

  life: (life: bigint) => `Life ${life < 0n ? signed(life) : number(life)}`,
  steps: (steps: number) => `Steps ${number(steps)}`,
  here: (room: number, content: string, life: bigint, steps: number) =>
    `You are in room ${room}${content && ` (${content})`}, ${life > 0n ? `with ${number(life)} life` : 'dead'}, after ${count(steps, 'step')}.`,
  corridor: (room: number, cost: number, content: string, life: bigint) =>
    `Room ${room}: ${tolls(cost, content)}; ${life > 0n ? `leaves ${number(life)} life` : 'FATAL'}`,
  distance: (steps: number) => (steps === 0 ? 'the exit' : `exit in ${number(steps)}`),
  deadEnd: 'dead end',
  noCorridors: 'No corridor leaves this room. Undo, or restart.',
  stepped: (room: number, cost: number, content: string) => `Into room ${room}: ${tolls(cost, content)}.`,
  lapped: (laps: number, gain: bigint) => `${count(laps, 'lap')}, at ${signed(gain)} life a lap.`,

  whichRoom: (digits: string) => `Room ${digits}_ (more digits, or Enter)`,
  chosen: (corridor: string) => `${corridor}. Enter to go.`,
  howManyLaps: (loop: string, gain: bigint, digits: string) =>
    `A lap of ${loop} makes ${signed(gain)} life. How many, then Enter: ${digits}_`,
  noLoop: 'There is no lap to repeat yet. Walk a loop once, back to a room that you have been in.',
  fatal: (room: number) => `You would die in room ${room}. Go anyway?`,
  hintRoom: (room: number) => `Hint: go to room ${room}.`,
  hintLaps: (loop: string, laps: number) => `Hint: make ${count(laps, 'lap')} of the loop ${loop}.`,
  wayOut: 'You can still get out alive.',
  noWayOut: 'You cannot get out alive from here.',

  won: (steps: number, life: bigint) => `You are out in ${count(steps, 'step')}, with ${number(life)} life.`,
  perfect: 'No route is better.',
  poorer: (life: number) => `No route is shorter, but one as short leaves ${number(life)} life.`,
  longer: (extra: number, best: number) => `That is ${number(extra)} more than the best route's ${number(best)}.`,
  couldHave: (steps: number, life: number) =>
    `The best route takes ${count(steps, 'step')}, and leaves ${number(life)} life.`,
  bestRoute: (route: string) => `Best route: ${route}`,
  seeSolve: 'To see it, run gargote dungeon solve.',
};
