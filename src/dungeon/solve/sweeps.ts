import { doubled } from '../../core/arrays.js';
import type { Budget } from '../../core/budget.js';
import { firstWhere } from '../../core/search.js';
import { MOST_AMOUNT } from '../dungeon.js';
import type { Lives } from './lives.js';
import { GOAL, type Terrain } from './terrain.js';

/** One more menu on top of this is still exact. */
const MOST_LIFE = Number.MAX_SAFE_INTEGER - MOST_AMOUNT;
const NO_CORRIDOR = -1;

/** Arrivals that went out of their way, kept for the sweep that allows that much delay. */
class Arrivals {
  size = 0;
  corridors = new Int32Array(16);
  lives: Lives;

  constructor({ LivesArray }: Terrain) {
    this.lives = new LivesArray(16);
  }

  add(corridor: number, life: number): void {
    if (this.size === this.lives.length) {
      this.corridors = doubled(this.corridors);
      this.lives = doubled(this.lives);
    }
    this.corridors[this.size] = corridor;
    this.lives[this.size++] = life;
  }
}

/**
 * The quick search for the fewest steps. A route's delay is how many steps it has taken beyond those that brought it
 * nearer the goal. Sweep d goes from the farthest spot to the goal, and finds the most life at each with a delay of at
 * most d. The first sweep to reach the goal holds the answer.
 */
export class Sweeps {
  /** The most life that any route has had so far. */
  mostLife = 0;
  /** Why the search ended, once it has. It is outgrown when it runs out of room or of exact numbers. */
  verdict: 'arrived' | 'died' | 'outgrown' | undefined;

  /** By spot: the life to beat, and the corridor by which it came. */
  private readonly best: Lives;
  private readonly via: Int32Array;
  /** One bit for each spot whose life has risen since it was last swept. */
  private readonly risen: Int32Array;
  /** By delay. Emptied lists are used again. */
  private readonly waiting: (Arrivals | undefined)[] = [];
  private readonly spare: Arrivals[] = [];
  /** The corridor into every spot swept, sweep after sweep: four bytes each, to find the route again. */
  private trail: Int32Array;
  private readonly trailEnds: number[] = [];
  private delay = 0;

  constructor(
    private readonly terrain: Terrain,
    life: number,
    private readonly capacity: number,
    private readonly budget: Budget,
  ) {
    const spots = terrain.rooms.length;
    this.best = new terrain.LivesArray(spots);
    this.via = new Int32Array(spots);
    this.risen = new Int32Array((spots + 31) >> 5);
    this.trail = new Int32Array(Math.min(16 * spots, capacity));
    this.rise(terrain.start, life, NO_CORRIDOR);
  }

  /** How many times a spot has been swept. */
  get swept(): number {
    return this.trailEnds.at(-1) ?? 0;
  }

  /** Gives up on any route that reaches a spot with less life than this. */
  require(needAt: (spot: number) => number): void {
    const { best } = this;
    for (let spot = 0; spot < best.length; spot++) best[spot] = Math.max(best[spot], needAt(spot) - 1);
  }

  advance(): void {
    // Even a sweep that finds little has its price, and laps can make them countless.
    const overhead = this.delay * (16 + this.risen.length / 4);
    if (this.swept + overhead + this.best.length > this.capacity) {
      this.verdict = 'outgrown';
      return;
    }
    if (this.swept + this.best.length > this.trail.length) {
      // Pages that are never written take no memory, so one large step costs less than many doublings.
      const trail = new Int32Array(this.capacity);
      trail.set(this.trail);
      this.trail = trail;
    }
    this.admitWaiting();
    this.sweep();
    if (this.mostLife > MOST_LIFE) this.verdict = 'outgrown';
    else if (this.best[GOAL] > 0) this.verdict = 'arrived';
    else if (++this.delay >= this.waiting.length) this.verdict = 'died';
  }

  /** The rooms of the best route, once it has arrived. */
  route(): number[] {
    const { rooms, distance, first, ends, start } = this.terrain;
    const spotAt = (mark: number): number => (this.trail[mark] === NO_CORRIDOR ? start : ends[this.trail[mark]]);
    const route = [rooms[GOAL]];
    for (let spot = GOAL, delay = this.delay; ; ) {
      const mark = firstWhere(this.trailEnds[delay - 1] ?? 0, this.trailEnds[delay], (at) => spotAt(at) <= spot);
      const corridor = this.trail[mark];
      if (corridor === NO_CORRIDOR) return route.reverse();
      const before = firstWhere(0, rooms.length, (at) => first[at + 1] > corridor);
      delay -= 1 + distance[spot] - distance[before];
      spot = before;
      route.push(rooms[spot]);
    }
  }

  private rise(spot: number, life: number, corridor: number): void {
    this.best[spot] = life;
    this.via[spot] = corridor;
    this.risen[spot >> 5] |= 1 << spot;
  }

  private admitWaiting(): void {
    const arrivals = this.waiting[this.delay];
    if (!arrivals) return;
    const { best } = this;
    const { ends } = this.terrain;
    const { corridors, lives, size } = arrivals;
    for (let at = 0; at < size; at++) {
      const spot = ends[corridors[at]];
      if (lives[at] > best[spot]) this.rise(spot, lives[at], corridors[at]);
    }
    arrivals.size = 0;
    this.spare.push(arrivals);
    this.waiting[this.delay] = undefined;
  }

  private sweep(): void {
    const { best, via, risen, trail } = this;
    const { distance, first, ends, gains } = this.terrain;
    let { swept, mostLife } = this;
    let work = risen.length;
    for (let word = risen.length - 1; word >= 0; word--) {
      while (risen[word] !== 0) {
        const spot = (word << 5) + 31 - Math.clz32(risen[word]);
        risen[word] ^= 1 << spot;
        trail[swept++] = via[spot];
        const life = best[spot];
        if (life > mostLife) mostLife = life;
        const end = first[spot + 1];
        work += end - first[spot];
        for (let corridor = first[spot]; corridor < end; corridor++) {
          const next = ends[corridor];
          const after = life + gains[corridor];
          if (after <= best[next]) continue;
          const detour = 1 + distance[next] - distance[spot];
          if (detour === 0) this.rise(next, after, corridor);
          else this.arrivalsAt(this.delay + detour).add(corridor, after);
        }
      }
    }
    this.mostLife = mostLife;
    this.trailEnds.push(swept);
    this.budget.spend(work);
  }

  private arrivalsAt(delay: number): Arrivals {
    this.waiting[delay] ??= this.spare.pop() ?? new Arrivals(this.terrain);
    return this.waiting[delay];
  }
}
