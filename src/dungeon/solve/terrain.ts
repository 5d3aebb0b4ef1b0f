import type { Trip } from '../trip.js';
import { type Reach, UNREACHED } from './reach.js';

/** The goal's number in a terrain. */
export const GOAL = 0;

/**
 * The part of a map that can matter to a trip: no traps, no rooms cut off from the goal, no harder twin of a corridor.
 * Its rooms are called spots, and are numbered by distance to the goal, so that a search reads memory in order.
 */
export interface Terrain {
  readonly start: number;
  /** By spot, its room on the map. */
  readonly rooms: Int32Array;
  /** By spot, the fewest corridors to the goal. */
  readonly distance: Int32Array;
  /** The corridors of spot s are those from `first[s]` up to `first[s + 1]`. The goal has none. */
  readonly first: Int32Array;
  /** By corridor, the spot of arrival. */
  readonly ends: Int32Array;
  /** By corridor, the change in life once the room has acted. */
  readonly gains: Float64Array;
}

export function terrainOf({ dungeon, from }: Trip, toGoal: Reach): Terrain {
  const { exits, effects } = dungeon;
  const rooms = toGoal.nearestFirst;
  const spotOf = new Int32Array(dungeon.rooms + 1).fill(UNREACHED);
  const distance = new Int32Array(rooms.length);
  for (let spot = 0; spot < rooms.length; spot++) {
    spotOf[rooms[spot]] = spot;
    distance[spot] = toGoal.distance[rooms[spot]];
  }

  const first = new Int32Array(rooms.length + 1);
  const ends = new Int32Array(exits.ends.length);
  const gains = new Float64Array(exits.ends.length);
  let count = 0;
  for (let spot = GOAL + 1; spot < rooms.length; spot++) {
    const room = rooms[spot];
    let previous = 0;
    for (let exit = exits.first[room]; exit < exits.first[room + 1]; exit++) {
      const to = exits.ends[exit];
      if (to === previous || spotOf[to] === UNREACHED) continue;
      previous = to;
      ends[count] = spotOf[to];
      gains[count++] = effects[to] - exits.costs[exit];
    }
    first[spot + 1] = count;
  }
  return {
    start: spotOf[from],
    rooms,
    distance,
    first,
    ends: ends.subarray(0, count),
    gains: gains.subarray(0, count),
  };
}
