import { Budget, type BudgetOptions } from '../../core/budget.js';
import { oneOf } from '../../core/checks.js';
import type { Corridors, Dungeon } from '../dungeon.js';
import { exactly } from '../exact.js';
import { type Route, writeRoute } from '../route.js';
import { checkedLife, checkedTrip, MEASURES, type Measure, type Trip, type TripOptions } from '../trip.js';
import { traceRoute } from '../walk.js';
import { fold } from './fold.js';
import { livesArrayFor } from './lives.js';
import { lifeNeeded } from './needs.js';
import { effortClock, stepClock } from './rays/clocks.js';
import { searchRays } from './rays/search.js';
import { entrancesOf, reach, UNREACHED } from './reach.js';
import { Sweeps } from './sweeps.js';
import { type Terrain, terrainOf } from './terrain.js';
import type { Tolls } from './tolls.js';

export const USUAL_BUDGET = 2e9;

export interface SolveOptions extends TripOptions, BudgetOptions {
  life: number;
  /** `steps`, the default: fewest corridors, then most life left. `effort`: least total difficulty, then as `steps`. */
  minimize?: Measure;
}

export type Solution =
  | { safe: true; steps: number; effort: number; lifeLeft: number; route: string }
  | { safe: false; reason: 'unreachable'; leastLife: null }
  | { safe: false; reason: 'not-enough-life'; leastLife: number };

/** The best route on which the explorer stays alive, or why there is none. It is exact, or it throws. */
export function solveDungeon(dungeon: Dungeon, options: SolveOptions): Solution {
  return solveWith(dungeon, options, { sweeps: true });
}

/** Sweeps settle every small map, so tests turn them off to put the rays to work. */
export function solveWith(dungeon: Dungeon, options: SolveOptions, { sweeps }: { sweeps: boolean }): Solution {
  const life = checkedLife(options?.life);
  const trip = checkedTrip(dungeon, options);
  const measure = oneOf('minimize', options.minimize ?? 'steps', MEASURES);
  const budget = new Budget(options, USUAL_BUDGET);

  const entrances = entrancesOf(dungeon);
  const toGoal = reach(dungeon, entrances, trip.to);
  if (toGoal.distance[trip.from] === UNREACHED) return { safe: false, reason: 'unreachable', leastLife: null };

  const search = new Search(trip, life, terrainOf(trip, toGoal, livesArrayFor(dungeon, life)), entrances, budget);
  const route = (sweeps && measure === 'steps' ? search.bySweeps() : undefined) ?? search.byRays(measure);
  if (route) return walked(trip, life, fold(route));
  return { safe: false, reason: 'not-enough-life', leastLife: exactly(search.leastLife) };
}

/** Sweeps are a hundred times cheaper than rays, so they get this many tries at each spot first. */
const SWEEPS_PER_SPOT = 256;
const MOST_SWEPT = 2 ** 27;
/** Working out the needs takes about as long as sweeping every spot this many times. */
const NEEDS_COST = 12;

/** The stages of a search, and what they share. */
class Search {
  private knownNeeds: Tolls | undefined;

  constructor(
    private readonly trip: Trip,
    private readonly life: number,
    private readonly terrain: Terrain,
    private readonly entrances: Corridors,
    private readonly budget: Budget,
  ) {}

  /** Worked out only when wanted: it costs as much as most whole searches. */
  private get needs(): Tolls {
    this.knownNeeds ??= lifeNeeded(this.trip, this.entrances, this.budget);
    return this.knownNeeds;
  }

  get leastLife(): bigint {
    return this.needs.exact(this.trip.from);
  }

  /** The fewest steps, unless there is no route or it takes too many laps. */
  bySweeps(): Route | undefined {
    const { rooms } = this.terrain;
    const capacity = Math.min(SWEEPS_PER_SPOT * rooms.length, MOST_SWEPT);
    const sweeps = new Sweeps(this.terrain, this.life, capacity, this.budget);
    while (!sweeps.verdict) {
      sweeps.advance();
      // Where life only dwindles, most routes are doomed long before they die.
      const isScarce = sweeps.swept > NEEDS_COST * rooms.length && sweeps.mostLife < 1.1 * this.life;
      if (isScarce && !sweeps.verdict && !this.knownNeeds) {
        if (this.life < this.leastLife) return undefined;
        sweeps.require((spot) => this.needs.about(rooms[spot]));
      }
    }
    return sweeps.verdict === 'arrived' ? [{ rooms: sweeps.route(), laps: 1 }] : undefined;
  }

  /** The best route, unless there is none. */
  byRays(measure: Measure): Route | undefined {
    const { trip, terrain, budget } = this;
    if (this.life < this.leastLife) return undefined;
    const clock = measure === 'steps' ? stepClock(terrain) : effortClock(trip, terrain, this.entrances, budget);
    return searchRays(terrain, this.life, this.needs, clock, budget);
  }
}

/** The totals come from the rule that walks routes, not from the search. */
function walked({ dungeon, to }: Trip, life: number, route: Route): Solution {
  const { end, blocked } = traceRoute(dungeon, life, route);
  if (blocked !== undefined || end.life <= 0n || end.room !== to) {
    throw new Error(`The solver's route does not hold: ${writeRoute(route)}`);
  }
  const [steps, effort, lifeLeft] = [end.steps, end.effort, end.life].map(exactly);
  return { safe: true, steps, effort, lifeLeft, route: writeRoute(route) };
}
