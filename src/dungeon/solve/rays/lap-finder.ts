import { fromLowestPoint } from '../loops.js';
import type { Passage } from './passages.js';
import { isRicher, type Lap, type Ray } from './ray.js';

/** Looking back may cost this much for each ray kept. */
const LOOKS_PER_RAY = 4;

/** Finds laps in the routes that the search keeps. A lap that it misses costs time, never exactness. */
export class LapFinder {
  private readonly richest = new Map<number, Lap>();
  private credit = 0;

  /** The richest lap known to begin at a spot. */
  at(spot: number): Lap | undefined {
    return this.richest.get(spot);
  }

  /** Now and then, looks back along a route for loops taken twice. Any loop worth finding is soon taken by most. */
  notice(ray: Ray): void {
    this.credit += LOOKS_PER_RAY;
    if (this.credit < 0) return;
    const way: Passage[] = [];
    const closers = new Set<Passage>();
    const leftAt = new Map([[ray.spot, 0]]);
    for (let step: Ray | undefined = ray; step && step.lap === ray.lap; step = step.parent) {
      this.credit--;
      const { passage } = step;
      if (!passage) continue;
      way.push(passage);
      const before = leftAt.get(passage.from);
      if (before !== undefined) {
        const loop = way.splice(before).reverse();
        for (const { from } of loop) leftAt.delete(from);
        if (closers.has(passage)) this.consider(loop);
        closers.add(passage);
      }
      leftAt.set(passage.from, way.length);
    }
  }

  private consider(loop: readonly Passage[]): void {
    const { loop: passages, gain } = fromLowestPoint(loop, (passage) => passage.gain);
    if (gain <= 0n) return;
    const lap = { passages, gain, time: loop.reduce((time, passage) => time + passage.time, 0n) };
    if (isRicher(lap, this.at(passages[0].from))) this.richest.set(passages[0].from, lap);
  }
}
