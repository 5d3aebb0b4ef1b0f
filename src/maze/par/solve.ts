import { Budget, type BudgetOptions } from '../../core/budget.js';
import { coreError } from '../../core/errors.js';
import { mazeGame } from '../game.js';
import { checkMaze, type Maze } from '../maze.js';
import { keysOfMoves } from '../moves.js';
import { portion } from './allowance.js';
import { solveCalm } from './calm.js';
import { dodge } from './dodge.js';

export type MazeSolution =
  | {
      /** The best score found. `keys` earn it. */
      par: number;
      /** Whether no line can do better, which is when `par` equals `lowerBound`. */
      proved: boolean;
      /** A score that no line can beat. */
      lowerBound: number;
      /** In the letters `zqsd`. */
      keys: string;
    }
  | { par: null; proved: true; lowerBound: null; keys: null };

export const USUAL_MAZE_BUDGET = 100_000_000;

/** Monsters get half the budget, and less in a small maze, whose par is wanted at once on the game's screen. */
const MONSTERS_SHARE = 0.5;
const TILES_FOR_A_WHOLE_BUDGET = 2000;

/** Par is always played through once, whatever the budget, so long as monsters move no more often than this. */
const FREE_MONSTER_MOVES = 1_000_000_000;

/**
 * Finds par, and a line that earns it. `par` is `null` if there is no way out.
 * The maze is solved without its monsters, then searched with them. The first may spend the budget, and
 * the second half as much again.
 */
export function solveMaze(maze: Maze, options: BudgetOptions = {}): MazeSolution {
  checkMaze(maze);
  const monsters = maze.monsters.places.length;
  const stages = monsters > 0 ? 2 : 1;
  const budgetOf = (stage: number): Budget =>
    new Budget(
      { ...options, onProgress: (share) => options.onProgress?.((stage + share) / stages) },
      USUAL_MAZE_BUDGET,
    );

  const calm = solveCalm(maze, budgetOf(0));
  if (!calm) return { par: null, proved: true, lowerBound: null, keys: null };
  const budget = budgetOf(1);
  if (monsters * calm.line.places.length > Math.max(budget.limit, FREE_MONSTER_MOVES)) {
    throw coreError({ code: 'budget-exhausted', budget: budget.limit });
  }
  const share = monsters > 0 ? Math.min(MONSTERS_SHARE, maze.tiles.length / TILES_FOR_A_WHOLE_BUDGET) : 0;
  const { run, lowerBound } = dodge(maze, mazeGame.start(maze), calm, portion(budget, share * budget.limit));
  return { par: run.score, proved: run.score === lowerBound, lowerBound, keys: keysOfMoves(run.moves) };
}
