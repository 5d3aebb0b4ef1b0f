import type { Maze } from '../maze.js';
import { POINTS } from '../points.js';
import { wayBack } from '../ways.js';
import type { Allowance } from './allowance.js';
import { bestPlan, lineOf } from './exact.js';
import { type Line, pointsIn } from './line.js';
import { mostTiles, regionAround, WORK_TO_SCHEDULE_A_TILE } from './region.js';
import { scheduleOf } from './schedule.js';
import { plainWays } from './tree.js';

const MOST_LINKS = 6;

/** Improves a line, in a maze too tangled to solve whole, by solving exactly within parts that hold the line. */
export function polish(maze: Maze, first: Line, bonuses: readonly number[], budget: Allowance): Line {
  let line = first;

  /** Widens a kind of region whenever it brings no gain, until it is too much to solve. */
  const improve = (regionOf: (size: number) => Set<number> | undefined): void => {
    for (let size = 2, tried = 0; ; ) {
      const region = regionOf(size);
      if (!region || !budget.allows(region.size * WORK_TO_SCHEDULE_A_TILE)) return;
      const schedule = scheduleOf(maze, region);
      const plan =
        schedule && schedule.work < budget.limit / 10 && bestPlan(maze, schedule, maze.start, pointsIn(maze), budget);
      if (!plan) return;
      if (plan.score < line.score) line = lineOf(plan, maze.start);
      else if (region.size === tried) return;
      else [size, tried] = [size + Math.ceil(size / 3), region.size];
    }
  };

  // Ways between bonuses find other routes altogether; a band along the line finds the small gains.
  const work = bonuses.length * maze.tiles.length;
  if (work < budget.limit / 10 && budget.allows(work)) {
    const links = bonuses.map((bonus) => linksFrom(maze, bonus, bonuses));
    improve((count) => {
      const toLine = plainWays(maze, line.places.slice(0, -1));
      const ways = bonuses.flatMap((bonus, index) => [wayBack(maze, toLine, bonus), ...links[index].slice(0, count)]);
      return new Set([...line.places, ...ways.flat()]);
    });
  }
  improve((radius) => regionAround(maze, line.places, radius, mostTiles(budget.limit / 2)));
  return line;
}

/** The ways from a bonus to the few others that are cheapest to reach. */
function linksFrom(maze: Maze, bonus: number, bonuses: readonly number[]): number[][] {
  const ways = plainWays(maze, [bonus]);
  const points = pointsIn(maze);
  const links = bonuses.filter((other) => other !== bonus).map((other) => wayBack(maze, ways, other));
  const priced = links.map((way) => ({
    way,
    cost: way.reduce((sum, place) => sum + POINTS.move + Math.max(0, points(place)), 0),
  }));
  return priced
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MOST_LINKS)
    .map(({ way }) => way);
}
