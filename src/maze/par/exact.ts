import { EXIT, type Terrain } from '../maze.js';
import type { Allowance } from './allowance.js';
import type { Line, PointsAt } from './line.js';
import { OUTSIDE, type Passage, type Schedule } from './schedule.js';
import { EMPTY_TABLE, join, type Plan, passageTable, type Table } from './tables.js';

const OUTSIDE_SLOT = 1 << OUTSIDE;

/**
 * The best plan for a scheduled region, or nothing if the budget runs out.
 *
 * Without monsters, a line's score depends only on how often it walks each passage. By Euler's theorem, such counts can
 * be walked just when they hang together and are even at every tile but the two ends. So tiles are settled one by one,
 * keeping the best plan for each way of linking the tiles still open, and each choice of odd ones among them.
 */
export function bestPlan(
  { tiles }: Terrain,
  { stages }: Schedule,
  from: number,
  pointsAt: PointsAt,
  budget: Allowance,
): Plan | undefined {
  const legacies: Table[][] = Array.from({ length: stages.length + 1 }, () => []);
  for (let turn = 0; turn < stages.length; turn++) {
    const { place, slot, passages, heir, seesOutside } = stages[turn];
    const tables = legacies[turn].splice(0);
    for (const passage of passages) tables.push(passageTable(passage, tiles[passage.to] === EXIT));
    tables.sort((a, b) => b.length - a.length);

    // The first step onto an exit ends the game, so only one passage may lead outside.
    const once = seesOutside ? OUTSIDE_SLOT : 0;
    const settling = { slot, points: pointsAt(place), isStart: place === from };
    let table = tables.length > 1 ? tables.pop() : EMPTY_TABLE;
    for (let index = tables.length - 1; table && index >= 0; index--) {
      table = join(table, tables[index], once, budget, index === 0 ? settling : undefined);
    }
    if (!table) return undefined;
    legacies[heir].push(table);
  }
  // All that is left open is the outside, and one plan that reaches it.
  return legacies[stages.length][0][0].plans[0];
}

/** Puts a plan's steps in an order that can be walked (Hierholzer). */
export function lineOf(plan: Plan, from: number): Line {
  const steps = new Map<number, number[]>();
  const stepsAt = (place: number): number[] => steps.get(place) ?? (steps.set(place, []).get(place) as number[]);
  for (const parts: (Plan | Passage | undefined)[] = [plan]; parts.length > 0; ) {
    const part = parts.pop();
    if (part === undefined) continue;
    if ('score' in part) parts.push(part.first, part.second);
    else {
      stepsAt(part.from).push(part.to);
      stepsAt(part.to).push(part.from);
    }
  }

  const places: number[] = [];
  for (const trail = [from]; trail.length > 0; ) {
    const place = trail[trail.length - 1];
    const next = stepsAt(place).pop();
    if (next === undefined) places.push(trail.pop() as number);
    else {
      stepsAt(next).splice(stepsAt(next).indexOf(place), 1);
      trail.push(next);
    }
  }
  return { places: places.reverse(), score: plan.score };
}
