import { checkMazeState, type MazeState, tileNow } from '../game.js';
import { type Direction, NOWHERE } from '../grid.js';
import { EXIT, type Maze, perMaze, placesOf } from '../maze.js';
import { UNREACHED } from '../ways.js';
import { portion, UNLIMITED } from './allowance.js';
import { dodge } from './dodge.js';
import { bestPlan, lineOf } from './exact.js';
import { type Line, movesAlong, type PointsAt, pointsOfTile } from './line.js';
import { scheduleAround } from './region.js';
import { bestOnTree, plainWays } from './tree.js';

const WORK_A_HINT = 2_000_000;
const WORK_TO_DODGE = 5_000_000;

type Solver = (from: number, pointsAt: PointsAt) => Line;

/**
 * Hints that were each a fresh guess could lead round in circles. So each maze gets one solver, exact within a part of
 * the maze that never changes: then every hinted move takes an item or lowers what is left to pay, and the way ends.
 */
const solverOf = perMaze((maze): Solver | undefined => {
  let ways = plainWays(maze, [maze.start]);
  if (ways.exit === NOWHERE) return undefined;
  if (ways.hasLoops) {
    const { back } = ways;
    const exits = placesOf(maze, EXIT).filter((exit) => back[exit] !== UNREACHED);
    ways = plainWays(maze, exits);
  }
  const onTree: Solver = (from, pointsAt) => bestOnTree(maze, ways, from, pointsAt);
  const whole = scheduleAround(maze, [maze.start], Infinity, WORK_A_HINT);
  if (!whole || whole.work > WORK_A_HINT) return onTree;
  return (from, pointsAt) => {
    const plan = bestPlan(maze, whole, from, pointsAt, UNLIMITED);
    return plan ? lineOf(plan, from) : onTree(from, pointsAt);
  };
});

/**
 * A quick, good line from where a game stands to an exit: the first move is the hint. It is empty if the game is over
 * or there is no way out. Playing its first move and asking again always leads out. A move into a wall waits for a monster.
 */
export function mazeHint(maze: Maze, state: MazeState): Direction[] {
  checkMazeState(maze, state);
  const solver = state.finished ? undefined : solverOf(maze);
  if (!solver) return [];
  const line = solver(state.player, (place) => pointsOfTile(tileNow(maze, state, place)));

  // Dodging has no such guarantee, so it stops once a game has dragged on.
  const { length } = state.monsters.places;
  const dodges = length > 0 && length * line.places.length < WORK_TO_DODGE && state.moves < maze.tiles.length;
  if (!dodges) return [...movesAlong(maze, line)];
  const { run } = dodge(maze, state, { line, lowerBound: line.score }, portion(UNLIMITED, WORK_TO_DODGE));
  return [...run.moves];
}
