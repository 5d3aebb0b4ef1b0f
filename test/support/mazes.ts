import fc from 'fast-check';
import { GargoteError } from '../../src/core/errors.js';
import { parseMaze } from '../../src/maze/files/parse.js';
import { mazeGame } from '../../src/maze/game.js';
import { generateMaze } from '../../src/maze/generate/generate.js';
import type { Maze } from '../../src/maze/maze.js';
import { monstersAt } from '../../src/maze/monsters.js';
import { movesOfKeys } from '../../src/maze/moves.js';

/** A maze from its rows, with spaces or line ends between them. */
export const drawn = (rows) => parseMaze(rows.trim().split(/\s+/).join('\n'));

export const withoutMonsters = (maze): Maze => ({ ...maze, monsters: monstersAt([], []) });

/** Each turn of a game. */
export function turns(maze, keys) {
  let state = mazeGame.start(maze);
  return [...movesOfKeys(keys)].map((move) => {
    const turn = mazeGame.play(maze, state, move);
    state = turn.state;
    return turn;
  });
}

export function faultsOf(run) {
  try {
    run();
  } catch (error) {
    if (error instanceof GargoteError) return error.faults;
    throw error;
  }
  throw new Error('Nothing was refused.');
}

export function generated(level, longestSide) {
  const side = fc.integer({ min: 2, max: longestSide >> 1 }).map((cells) => 2 * cells + 1);
  const algorithm = fc.constantFrom('kruskal', 'backtracking');
  return fc
    .record({ seed: fc.nat(), rows: side, cols: side, algorithm })
    .map((rest) => generateMaze({ ...rest, level }));
}

/** Any small grid, its tiles drawn from `signs`: with rooms, sealed parts, several exits, or no way out. */
export function scribbled(signs, longestSide) {
  const side = fc.integer({ min: 2, max: longestSide });
  return fc.tuple(side, side).chain(([rows, cols]) => {
    const tiles = fc.array(fc.constantFrom(...signs), { minLength: rows * cols, maxLength: rows * cols });
    const ends = fc.uniqueArray(fc.nat(rows * cols - 1), { minLength: 2, maxLength: 2 });
    return fc.tuple(tiles, ends).map(([all, [start, exit]]) => {
      const text = all.with(start, 'S').with(exit, 'E').join('');
      return drawn(text.replace(new RegExp(`.{${cols}}`, 'g'), '$& '));
    });
  });
}
