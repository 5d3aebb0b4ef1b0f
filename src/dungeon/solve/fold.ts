import { exactly } from '../exact.js';
import type { Leg, Route } from '../route.js';

interface Laps {
  /** The place in the path where the loop begins and ends. */
  readonly at: number;
  readonly rooms: readonly number[];
  count: number;
}

/**
 * Writes a best route shortly, with all the laps of a loop together where it is first taken.
 * Every loop of a best route gains life, so taking a lap earlier is safe, and changes no total.
 * In `route`, a repeated leg must be a loop that ends where the next leg begins.
 */
export function fold(route: Route): Route {
  const path: number[] = [];
  const placeOf = new Map<number, number>();
  const loops = new Map<string, Laps>();
  /** A loop cannot be lifted out from around another: groups do not nest. */
  let lastLoopAt = 0;

  const addLaps = (rooms: readonly number[], count: number): void => {
    const known = loops.get(nameOf(rooms));
    if (known) {
      known.count = exactly(BigInt(known.count) + BigInt(count));
    } else {
      lastLoopAt = path.length - 1;
      loops.set(nameOf(rooms), { at: lastLoopAt, rooms, count });
    }
  };
  const enter = (room: number): void => {
    const before = placeOf.get(room) ?? -1;
    if (before >= lastLoopAt && path[before] === room) addLaps([room, ...path.splice(before + 1)], 1);
    else placeOf.set(room, path.push(room) - 1);
  };

  let isEntered = false;
  for (const { rooms, laps } of route) {
    for (const room of rooms.slice(isEntered ? 1 : 0, laps > 1 ? 1 : undefined)) enter(room);
    isEntered = laps > 1;
    if (laps > 1) addLaps(rooms, laps);
  }
  return legsOf(path, [...loops.values()]);
}

/** The same for a loop wherever it is begun. */
function nameOf(rooms: readonly number[]): string {
  const start = rooms.indexOf(rooms.reduce((a, b) => Math.min(a, b)));
  return [...rooms.slice(start), ...rooms.slice(0, start)].join();
}

function legsOf(path: readonly number[], loops: readonly Laps[]): Route {
  const legs: Leg[] = [];
  let written = 0;
  loops.forEach(({ at, rooms, count }, index) => {
    legs.push({ rooms: path.slice(written, at), laps: 1 });
    // A route that leaves by the loop's last room has gone through its rooms once more.
    const end = at + rooms.length;
    const goesRound = end <= (loops[index + 1]?.at ?? path.length) && rooms.every((room, i) => path[at + i] === room);
    legs.push({ rooms, laps: goesRound ? count + 1 : count });
    written = goesRound ? end : at;
  });
  legs.push({ rooms: path.slice(written), laps: 1 });
  return legs.filter(({ rooms }) => rooms.length > 0);
}
