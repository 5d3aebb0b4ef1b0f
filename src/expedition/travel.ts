// Ways that a careful hero takes, and the moves that follow them.
import { DIRECTIONS, type Direction, sideOf, stepsApart } from '../maze/grid.js';
import { POINTS } from '../maze/points.js';
import { lifeCostOf } from './preview.js';
import { lairAt, roamerAt, SIDES, type Sight, stepFrom, tileAt } from './sight.js';
import { type Ways, waysFrom, wayTo } from './ways.js';

/** What walking a way costs, if no monster gets in it. */
export interface Fare {
  readonly steps: number;
  readonly points: number;
  readonly life: number;
}

/** Dearer than any way round. */
const LAST_RESORT = 10_000;
/** In points. A roamer further off will have moved by the time that the hero gets there. */
const SIDESTEP = 8;

function pointsOfStep(sight: Sight, place: number): number {
  const tile = tileAt(sight, place);
  return POINTS.move + (tile === 'penalty' || tile === 'bonus' ? POINTS[tile] : 0);
}

/** The ways that cost the least life, then the fewest points. They lead up to a lair, but not through it. */
export function safeWays(sight: Sight): Ways {
  const costOf = (place: number): number => {
    const isInTheWay = stepsApart(sight.floor, sight.place, place) <= 2 && roamerAt(sight, place);
    // Of two ways as long, the one with a bonus on it.
    const points = Math.max(POINTS.move / 2, pointsOfStep(sight, place));
    return points + LAST_RESORT * lifeCostOf(sight, place) + (isInTheWay ? SIDESTEP : 0);
  };
  return waysFrom(sight.floor, sight.place, costOf, (place) => lairAt(sight, place) !== undefined);
}

export function safeWay(sight: Sight, to: number): number[] | undefined {
  return wayTo(safeWays(sight), to);
}

export function fareOf(sight: Sight, way: readonly number[]): Fare {
  const sum = (cost: typeof lifeCostOf): number => way.reduce((total, place) => total + cost(sight, place), 0);
  return { steps: way.length, points: sum(pointsOfStep), life: sum(lifeCostOf) };
}

/** The move onto a place beside the hero. */
export function stepOnto({ floor, place }: Sight, to: number): Direction {
  return DIRECTIONS[sideOf(floor, place, to)];
}

/** A lap: off the tavern onto harmless ground, and back. No roamer enters a tavern, so the way back stays open. */
export function lapFrom(sight: Sight): number[] | undefined {
  const outside = SIDES.map((side) => stepFrom(sight.floor, sight.place, side)).find(
    (place) => ['floor', 'bonus'].includes(tileAt(sight, place)) && !roamerAt(sight, place) && !lairAt(sight, place),
  );
  return outside === undefined ? undefined : [outside, sight.place];
}
