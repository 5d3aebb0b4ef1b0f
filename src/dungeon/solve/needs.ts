import type { Budget } from '../../core/budget.js';
import type { Corridors } from '../dungeon.js';
import type { Trip } from '../trip.js';
import { safeLoop } from './loops.js';
import { Tolls } from './tolls.js';

/** For each room, the least life with which the goal can be reached from it, in any number of steps. */
export function lifeNeeded({ dungeon, to }: Trip, { first, ends, costs }: Corridors, budget: Budget): Tolls {
  const { effects } = dungeon;
  const needs = new Tolls(dungeon.rooms, budget);
  if (!dungeon.isTrap(to)) needs.set(to, 1);
  do {
    for (let room = needs.next(); room; room = needs.next()) {
      budget.spend(1 + first[room + 1] - first[room]);
      for (let slot = first[room]; slot < first[room + 1]; slot++) {
        const before = ends[slot];
        if (effects[before] === -Infinity) continue;
        const loss = costs[slot] - effects[room];
        if (needs.about(room) + loss <= 1) needs.set(before, 1);
        else needs.offer(before, room, loss);
      }
    }
    // Whoever stands where a gaining loop is safe can lap it for all the life that the rest takes.
    for (const loop of needs.loops()) needs.set(safeLoop(dungeon, loop).loop[0], 1);
  } while (needs.nextRound());
  return needs;
}
