import { expect, test } from 'vitest';
import * as gargote from '../src/index.js';
import { faultsOf } from './support/mazes.js';

const { dungeonGame, mazeGame } = gargote;
const maze = gargote.parseMaze('S.$.E');
const mazeTurn = mazeGame.play(maze, mazeGame.start(maze), 'right');
const map = gargote.parseDungeon('ROOMS: 3\nARC: 1 1 2\nARC: 2 1 3');
const setup = gargote.dungeonSetup(map, { life: 5 });
const dungeonTurn = dungeonGame.play(setup, dungeonGame.start(setup), 2);

test.each([
  ['not-a-maze', () => mazeGame.play(mazeTurn.state, maze, 'right')],
  ['not-a-maze', () => gargote.mazeTileAt(undefined, mazeTurn.state, 0)],
  ['not-a-maze-state', () => mazeGame.play(maze, mazeTurn, 'right')],
  ['not-a-maze-state', () => mazeGame.play(gargote.parseMaze('S.g.E'), mazeTurn.state, 'right')],
  ['not-a-maze-state', () => gargote.mazeHint(maze)],
  ['not-a-maze-state', () => gargote.mazeTileAt(maze, mazeTurn, 2)],
  ['not-a-dungeon-setup', () => dungeonGame.start(map)],
  ['not-a-dungeon-setup', () => gargote.recordGame(dungeonGame, map, [2])],
  ['not-a-dungeon-setup', () => gargote.rankRecordings(dungeonGame, map, {})],
  ['not-a-dungeon-state', () => dungeonGame.play(setup, dungeonTurn, 3)],
  ['not-a-dungeon-state', () => gargote.dungeonHint(setup, dungeonTurn)],
  ['not-a-dungeon-state', () => gargote.canGetOut(setup, dungeonTurn)],
  ['not-text', () => dungeonGame.readMoves([2, 3])],
  ['not-a-game', () => gargote.recordGame('maze', maze, ['right'])],
  ['not-a-game', () => gargote.rankRecordings('maze', maze, {})],
  ['not-moves', () => gargote.recordGame(mazeGame, maze, 'dddd')],
  ['not-moves', () => gargote.recordGame(mazeGame, maze)],
  ['not-a-recording', () => gargote.rankRecordings(mazeGame, maze)],
])('a slip in a call is refused as %s: %s', (code, call) => {
  expect(faultsOf(call)).toEqual([{ code }]);
});
