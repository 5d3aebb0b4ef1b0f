import { NOWHERE } from '../grid.js';
import { EXIT, type Maze, openBeside } from '../maze.js';
import { POINTS } from '../points.js';
import type { Allowance } from './allowance.js';
import { bestPlan } from './exact.js';
import type { Line, PointsAt } from './line.js';
import type { Schedule } from './schedule.js';

/** Where a game stands, monsters apart. Games that stand alike share one waypoint. */
export interface Waypoint {
  /** What the rest of the way would add to the score, if no monster were met. */
  readonly remaining: number;
  /** Nothing, if the guide does not follow a step to that place. */
  next(place: number): Waypoint | undefined;
}

/** Follows one line, with room to wait, to step back or aside over bare floor, and to rejoin it. */
export function lineGuide(maze: Maze, { places }: Line, pointsAt: PointsAt): Waypoint {
  const firstVisits = new Map<number, number>();
  for (let step = places.length - 1; step >= 0; step--) firstVisits.set(places[step], step);

  const waypoint = (step: number, here: number, remaining: number, onward: number, then?: Waypoint): Waypoint => {
    const asides = new Map<number, Waypoint>();
    const self: Waypoint = {
      remaining,
      next(place: number): Waypoint | undefined {
        if (place === onward) return then;
        const isBare = pointsAt(place) === 0 || (firstVisits.get(place) ?? Infinity) <= step;
        if (!isBare || maze.tiles[place] === EXIT) return undefined;
        if (!asides.has(place)) asides.set(place, waypoint(step, place, remaining + POINTS.move, here, self));
        return asides.get(place);
      },
    };
    return self;
  };

  let step = places.length - 1;
  let guide = waypoint(step, places[step], 0, NOWHERE);
  for (; step > 0; step--) {
    const points = POINTS.move + (firstVisits.get(places[step]) === step ? pointsAt(places[step]) : 0);
    guide = waypoint(step - 1, places[step - 1], guide.remaining + points, places[step], guide);
  }
  return guide;
}

/**
 * Follows every step, and knows the exact best that is left, so a search by it can prove par. The whole maze is solved
 * once for each item that could be taken next. Once the budget is gone, it follows no new step.
 */
export function exactGuide(
  maze: Maze,
  whole: Schedule,
  from: number,
  pointsAt: PointsAt,
  budget: Allowance,
): Waypoint | undefined {
  const hauls = new Map<string, Haul>();

  /** The waypoints of all the games that have taken the same items. */
  class Haul {
    private readonly waypoints = new Map<number, Waypoint>();
    private readonly steps = new Map<number, Waypoint>();
    private readonly points: PointsAt = (place) => (this.taken.includes(place) ? 0 : pointsAt(place));

    constructor(private readonly taken: readonly number[]) {}

    solvedFrom(place: number): Waypoint | undefined {
      const remaining =
        this.waypoints.get(place)?.remaining ?? bestPlan(maze, whole, place, this.points, budget)?.score;
      return remaining === undefined ? undefined : this.waypointAt(place, remaining);
    }

    private waypointAt(here: number, remaining: number): Waypoint {
      const next = (place: number): Waypoint | undefined => {
        if (!this.steps.has(place)) this.survey(here);
        return this.steps.get(place);
      };
      const waypoint = this.waypoints.get(here) ?? { remaining, next };
      this.waypoints.set(here, waypoint);
      return waypoint;
    }

    private take(item: number): Waypoint | undefined {
      if (maze.tiles[item] === EXIT) return { remaining: 0, next: () => undefined };
      const taken = [...this.taken, item].sort((a, b) => a - b);
      const haul = hauls.get(taken.join()) ?? new Haul(taken);
      hauls.set(taken.join(), haul);
      return haul.solvedFrom(item);
    }

    /** The bare floor round a place is bounded by items and exits, and the best from there goes by one of them. */
    private survey(place: number): void {
      const floor = new Set([place]);
      const remaining = new Map<number, number>();
      for (const next of neighboursOf(floor)) {
        if (this.points(next) === 0 && maze.tiles[next] !== EXIT) floor.add(next);
        else if (!remaining.has(next)) {
          const waypoint = this.take(next);
          if (!waypoint) return;
          this.steps.set(next, waypoint);
          remaining.set(next, this.points(next) + waypoint.remaining);
        }
      }
      for (const queue = [...remaining.keys()]; queue.length > 0; ) {
        const reached = queue.shift() as number;
        const cost = (remaining.get(reached) as number) + POINTS.move;
        for (const next of neighboursOf([reached])) {
          if (!floor.has(next) || cost >= (remaining.get(next) ?? Infinity)) continue;
          remaining.set(next, cost);
          queue.push(next);
        }
      }
      for (const tile of floor) this.steps.set(tile, this.waypointAt(tile, remaining.get(tile) as number));
    }
  }

  function* neighboursOf(places: Iterable<number>): Generator<number> {
    for (const place of places) {
      for (let side = 0; side < 4; side++) {
        const next = openBeside(maze, place, side);
        if (next !== NOWHERE) yield next;
      }
    }
  }

  return new Haul([]).solvedFrom(from);
}
