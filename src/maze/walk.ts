import { type MazeState, mazeGame } from './game.js';
import type { Maze } from './maze.js';
import { type MazeMove, movesOfKeys } from './moves.js';

export interface MazeWalk {
  finished: boolean;
  score: number;
  moves: number;
}

/** Scores typed keys as line mode would. Keys that come after the exit are not played. */
export function walkMaze(maze: Maze, keys: string): MazeWalk {
  const { finished, score, moves } = playOn(maze, mazeGame.start(maze), movesOfKeys(keys));
  return { finished, score, moves };
}

export function playOn(maze: Maze, from: MazeState, moves: Iterable<MazeMove>): MazeState {
  let state = from;
  for (const move of moves) {
    if (state.finished) break;
    state = mazeGame.play(maze, state, move).state;
  }
  return state;
}
