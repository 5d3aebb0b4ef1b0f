import TinyQueue from 'tinyqueue';
import { Heap } from '../../../core/heap.js';
import type { Ray } from './ray.js';

/**
 * The rays still to be looked at. Each is due at the soonest that it could reach the goal. Among those due together,
 * the farthest from the goal goes first, since it may lead to the others; and at one spot, the one with most life.
 */
export class Agenda {
  private readonly dates = new TinyQueue<bigint>();
  private readonly later = new Map<bigint, Ray[]>();
  private today = -1n;
  private readonly spots = new Heap();
  /** By spot, today's rays, the best last. */
  private readonly atSpot: (Ray[] | undefined)[];

  constructor(spots: number) {
    this.atSpot = new Array(spots);
  }

  add(ray: Ray, due: bigint): void {
    if (due === this.today) {
      this.addToday(ray);
      return;
    }
    const rays = this.later.get(due);
    if (rays) {
      rays.push(ray);
    } else {
      this.later.set(due, [ray]);
      this.dates.push(due);
    }
  }

  /** There must be one. */
  next(): Ray {
    if (this.spots.size === 0) {
      this.today = this.dates.pop() as bigint;
      for (const ray of this.later.get(this.today) as Ray[]) this.addToday(ray);
      this.later.delete(this.today);
    }
    const spot = this.spots.pop();
    const rays = this.atSpot[spot] as Ray[];
    if (rays.length === 1) this.atSpot[spot] = undefined;
    return rays.pop() as Ray;
  }

  private addToday(ray: Ray): void {
    const rays = this.atSpot[ray.spot] ?? [];
    this.atSpot[ray.spot] = rays;
    let at = rays.length;
    for (; at > 0 && rays[at - 1].life > ray.life; at--) rays[at] = rays[at - 1];
    rays[at] = ray;
    this.spots.push(ray.spot, -ray.spot);
  }
}
