import { type MazeState, mazeGame } from './game.js';
import type { Maze } from './maze.js';
import { movesOfKeys } from './moves.js';

export interface MazeWalk {
  finished: boolean;
  score: number;
  moves: number;
}

/** Scores typed keys as line mode would. Keys that come after the exit are not played. */
export function walkMaze(maze: Maze, keys: string): MazeWalk {
  let last = mazeGame.start(maze);
  for (const state of statesAfter(maze, keys)) last = state;
  return { finished: last.finished, score: last.score, moves: last.moves };
}

/** The state after each typed move, up to the exit. */
export function* statesAfter(maze: Maze, keys: string): Generator<MazeState> {
  let state = mazeGame.start(maze);
  for (const move of movesOfKeys(keys)) {
    state = mazeGame.play(maze, state, move).state;
    yield state;
    if (state.finished) return;
  }
}
