import { NOWHERE } from '../grid.js';
import { BONUS, type Maze, placesOf } from '../maze.js';
import { POINTS } from '../points.js';
import { UNREACHED } from '../ways.js';
import { type Allowance, portion } from './allowance.js';
import { lowerBoundOf } from './bound.js';
import { bestPlan, lineOf } from './exact.js';
import { type Line, pointsIn } from './line.js';
import { polish } from './polish.js';
import { scheduleAround } from './region.js';
import { bestOnTree, plainWays } from './tree.js';

/** The best line found when monsters are left out. It is the best of all if it scores `lowerBound`. */
export interface CalmPar {
  readonly line: Line;
  readonly lowerBound: number;
}

/** Narrow moats tend to point to the better line, and wide ones to give the better bound. */
const MOAT_SIZES = [40, 300];

/** Nothing, if there is no way out. */
export function solveCalm(maze: Maze, budget: Allowance): CalmPar | undefined {
  const { start, tiles } = maze;
  const points = pointsIn(maze);
  const ways = plainWays(maze, [start]);
  if (ways.exit === NOWHERE) return undefined;

  // With no loop the tree is the whole maze, and with no bonus nothing repays leaving it.
  let line = bestOnTree(maze, ways, start, points);
  if (!ways.hasLoops) return { line, lowerBound: line.score };
  const bonuses = placesOf(maze, BONUS).filter((place) => ways.back[place] !== UNREACHED);
  if (bonuses.length === 0) return { line, lowerBound: line.score };

  const whole = scheduleAround(maze, [start], Infinity, budget.limit / 20);
  // For a tangled maze the guess is low by two to six times, and a try that fails gives nothing.
  if (whole && 3 * whole.work < budget.limit) {
    const plan = bestPlan(maze, whole, start, points, portion(budget, 0.8 * budget.limit));
    if (plan) return { line: lineOf(plan, start), lowerBound: plan.score };
  }

  let lowerBound = ways.cost + POINTS.bonus * bonuses.length;
  for (const widest of MOAT_SIZES) {
    if (!budget.allows(tiles.length)) break;
    const { bound, ways: lured } = lowerBoundOf(maze, bonuses, widest, budget);
    const other = bestOnTree(maze, lured, start, points);
    if (other.score < line.score) line = other;
    lowerBound = Math.max(lowerBound, bound);
  }
  return { line: line.score > lowerBound ? polish(maze, line, bonuses, budget) : line, lowerBound };
}
