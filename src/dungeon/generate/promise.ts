import type { BudgetOptions } from '../../core/budget.js';
import type { Dungeon } from '../dungeon.js';
import { parseRoute } from '../route.js';
import { solveDungeon } from '../solve/solve.js';
import { surveyDungeon } from '../survey.js';
import type { Order } from './order.js';

/** Asks the solver, which knows nothing of how the map was made. */
export function keepsPromise(dungeon: Dungeon, order: Order, { budget, onProgress }: BudgetOptions = {}): boolean {
  const { life, difficulty, tight } = order;
  const { leastLife, fewestSteps, unreachable } = surveyDungeon(dungeon, { budget, onProgress });
  if (leastLife === null || unreachable.length > 0 || (tight && leastLife !== life)) return false;
  if (difficulty === 'impossible') return leastLife > life;

  const best = solveDungeon(dungeon, { life, budget, onProgress });
  if (!best.safe) return false;
  if (difficulty === 'easy') return best.steps === fewestSteps;

  // Two laps of a loop repeat all that more would.
  const visits = parseRoute(best.route).flatMap(({ rooms, laps }) => (laps > 1 ? [...rooms, ...rooms] : rooms));
  const repeats = (rooms: readonly number[]): boolean => new Set(rooms).size < rooms.length;
  if (difficulty === 'detour') return best.steps !== fewestSteps && !repeats(visits);
  return repeats(visits.filter((room) => dungeon.room(room).kind === 'tavern'));
}
