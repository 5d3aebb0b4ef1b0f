import type { Budget } from '../../../core/budget.js';
import type { Corridors } from '../../dungeon.js';
import type { Trip } from '../../trip.js';
import type { Terrain } from '../terrain.js';
import { Tolls } from '../tolls.js';
import type { Clock } from './passages.js';

export function stepClock({ distance }: Terrain): Clock {
  return { timeOf: () => 1n, estimate: (spot) => BigInt(distance[spot]) };
}

/**
 * More steps than a best route can take, at 10^7 rooms, 10^15 a room and 1 life a lap of 10^7 rooms.
 * So with each point of effort worth this many steps, the least time is the least effort, then the fewest steps.
 */
const STEPS_PER_EFFORT = 2n ** 110n;

export function effortClock({ dungeon, to }: Trip, { rooms }: Terrain, entrances: Corridors, budget: Budget): Clock {
  const { first, ends, costs } = entrances;
  const leastEffort = new Tolls(dungeon.rooms, budget);
  leastEffort.set(to, 0);
  do {
    for (let room = leastEffort.next(); room; room = leastEffort.next()) {
      for (let slot = first[room]; slot < first[room + 1]; slot++) {
        if (!dungeon.isTrap(ends[slot])) leastEffort.offer(ends[slot], room, costs[slot]);
      }
    }
  } while (leastEffort.nextRound());

  return {
    timeOf: (from, next) => BigInt(dungeon.cost(rooms[from], rooms[next]) as number) * STEPS_PER_EFFORT + 1n,
    estimate: (spot) => leastEffort.exact(rooms[spot]) * STEPS_PER_EFFORT,
  };
}
