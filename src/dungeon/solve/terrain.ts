import type { Trip } from '../trip.js';
import type { Lives, LivesArray } from './lives.js';
import { type Reach, UNREACHED } from './reach.js';

/** The goal's number in a terrain. */
export const GOAL = 0;

/**
 * The part of a map that can matter to a trip: no traps, no rooms cut off from the goal, no harder twin of a corridor.
 * Its rooms are called spots, and are numbered by distance to the goal, so that a search reads memory in order.
 */
export interface Terrain {
  readonly start: number;
  /** By spot, its room on the map. */
  readonly rooms: Int32Array;
  /** By spot, the fewest corridors to the goal. */
  readonly distance: Int32Array;
  /** The corridors of spot s are those from `first[s]` up to `first[s + 1]`. The goal has none. */
  readonly first: Int32Array;
  /** By corridor, the spot of arrival. */
  readonly ends: Int32Array;
  /** By corridor, the change in life once the room has acted. */
  readonly gains: Lives;
  readonly LivesArray: LivesArray;
}

export function terrainOf({ dungeon, from }: Trip, toGoal: Reach, LivesArray: LivesArray): Terrain {
  const { exits, effects } = dungeon;
  const rooms = toGoal.nearestFirst;
  const spotOf = new Int32Array(dungeon.rooms + 1).fill(UNREACHED);
  const distance = new Int32Array(rooms.length);
  for (let spot = 0; spot < rooms.length; spot++) {
    spotOf[rooms[spot]] = spot;
    distance[spot] = toGoal.distance[rooms[spot]];
  }
  const isUseful = (exit: number, room: number): boolean =>
    spotOf[exits.ends[exit]] !== UNREACHED && (exit === exits.first[room] || exits.ends[exit] !== exits.ends[exit - 1]);

  // Both passes go by room, not by spot: scattered writes cost less than scattered reads.
  const first = new Int32Array(rooms.length + 1);
  for (let room = 1; room <= dungeon.rooms; room++) {
    if (spotOf[room] <= GOAL) continue;
    let count = 0;
    for (let exit = exits.first[room]; exit < exits.first[room + 1]; exit++) if (isUseful(exit, room)) count++;
    first[spotOf[room] + 1] = count;
  }
  for (let spot = 0; spot < rooms.length; spot++) first[spot + 1] += first[spot];

  const ends = new Int32Array(first[rooms.length]);
  const gains = new LivesArray(ends.length);
  for (let room = 1; room <= dungeon.rooms; room++) {
    if (spotOf[room] <= GOAL) continue;
    let corridor = first[spotOf[room]];
    for (let exit = exits.first[room]; exit < exits.first[room + 1]; exit++) {
      if (!isUseful(exit, room)) continue;
      const to = exits.ends[exit];
      ends[corridor] = spotOf[to];
      gains[corridor++] = effects[to] - exits.costs[exit];
    }
  }
  return { start: spotOf[from], rooms, distance, first, ends, gains, LivesArray };
}
