import type { Passage } from './passages.js';

/** A loop that gains life, begun where it is safe with any life. */
export interface Lap {
  readonly passages: readonly Passage[];
  readonly time: bigint;
  readonly gain: bigint;
}

/** A route to a spot, together with all those that take one of its laps once more, twice more, and so on for ever. */
export interface Ray {
  readonly spot: number;
  readonly time: bigint;
  readonly life: bigint;
  /** The best lap that the route has passed. Without one, the ray is a single route. */
  readonly lap: Lap | undefined;
  readonly parent: Ray | undefined;
  /** From the parent's spot, unless this ray only changed laps there. */
  readonly passage: Passage | undefined;
  /** How many more times than its parent it takes the parent's lap. */
  readonly laps: bigint;
}

/** More life in the same time; or as much, in shorter laps. */
export function isRicher(lap: Lap, than: Lap | undefined): boolean {
  if (!than) return true;
  const lead = lap.gain * than.time - than.gain * lap.time;
  return lead > 0n || (lead === 0n && lap.time < than.time);
}

/** The ray without its first `laps` routes. */
export function afterLaps(ray: Ray, lap: Lap, laps: bigint): Ray {
  const time = ray.time + laps * lap.time;
  return { spot: ray.spot, time, life: ray.life + laps * lap.gain, lap, parent: ray, passage: undefined, laps };
}

/** The routes of a ray that get through a passage with at least `need` life, if any do. */
export function through(ray: Ray, passage: Passage, need: bigint): Ray | undefined {
  const { lap } = ray;
  let time = ray.time + passage.time;
  let life = ray.life + passage.gain;
  let laps = 0n;
  if (life < need) {
    if (!lap) return undefined;
    laps = (need - life + lap.gain - 1n) / lap.gain;
    time += laps * lap.time;
    life += laps * lap.gain;
  }
  return { spot: passage.to, time, life, lap, parent: ray, passage, laps };
}

/**
 * Trades a ray for rays that take a richer lap. Only its first few routes need one:
 * in the rest, so many old laps would be better spent on new ones.
 */
export function* withRicherLap(ray: Ray, richer: Lap): Generator<Ray> {
  const { spot, time, life, lap } = ray;
  yield { spot, time, life, lap: richer, parent: ray, passage: undefined, laps: 0n };
  if (!lap) return;
  for (let laps = 1n; ((laps * lap.time) / richer.time) * richer.gain < laps * lap.gain; laps++) {
    yield { ...afterLaps(ray, lap, laps), lap: richer };
  }
}
