// The search whose cost does not grow with the numbers. docs/solver.md says why it is exact.
import type { Budget } from '../../../core/budget.js';
import { exactly } from '../../exact.js';
import type { Leg, Route } from '../../route.js';
import { GOAL, type Terrain } from '../terrain.js';
import type { Tolls } from '../tolls.js';
import { Agenda } from './agenda.js';
import { FOR_EVER, Front } from './front.js';
import { LapFinder } from './lap-finder.js';
import { type Clock, Passages } from './passages.js';
import { afterLaps, isRicher, type Lap, type Ray, through, withRicherLap } from './ray.js';

/** In units of work, of which a sweep spends one a corridor. Memory sets these more than time does. */
const RAY_PRICE = 300;
const PLACE_PRICE = 700;

/** What the search knows of a spot that it has come to. */
interface Place {
  readonly front: Front;
  readonly need: bigint;
  readonly estimate: bigint;
}

/** The route that takes the least time, then leaves the most life. `life` must be at least the start's need. */
export function searchRays(terrain: Terrain, life: number, needs: Tolls, clock: Clock, budget: Budget): Route {
  const passages = new Passages(terrain, clock);
  const laps = new LapFinder();
  const agenda = new Agenda(terrain.rooms.length);
  const places = new Array<Place | undefined>(terrain.rooms.length);

  const placeAt = (spot: number): Place => {
    if (places[spot]) return places[spot];
    budget.spend(PLACE_PRICE);
    places[spot] = { front: new Front(), need: needs.exact(terrain.rooms[spot]), estimate: clock.estimate(spot) };
    return places[spot];
  };
  const enqueue = (ray: Ray): void => {
    budget.spend(RAY_PRICE);
    agenda.add(ray, ray.time + placeAt(ray.spot).estimate);
  };

  enqueue({
    spot: terrain.start,
    time: 0n,
    life: BigInt(life),
    lap: undefined,
    parent: undefined,
    passage: undefined,
    laps: 0n,
  });
  for (;;) {
    const ray = agenda.next();
    if (ray.spot === GOAL) return routeOf(ray, terrain);

    const { front } = placeAt(ray.spot);
    const hidden = front.hides(ray);
    if (hidden === FOR_EVER) continue;
    const lap = laps.at(ray.spot);
    if (hidden > 0n) {
      enqueue(afterLaps(ray, ray.lap as Lap, hidden));
    } else if (lap && isRicher(lap, ray.lap)) {
      for (const traded of withRicherLap(ray, lap)) enqueue(traded);
    } else {
      front.add(ray);
      laps.notice(ray);
      for (const passage of passages.from(ray.spot)) {
        const place = placeAt(passage.to);
        const next = through(ray, passage, place.need);
        if (next && place.front.hides(next) !== FOR_EVER) enqueue(next);
      }
    }
  }
}

/** Goes back from the goal, and puts each ray's extra laps where that lap was taken up. */
function routeOf(arrival: Ray, terrain: Terrain): Route {
  const legs: Leg[] = [{ rooms: [terrain.rooms[GOAL]], laps: 1 }];
  let laps = 0n;
  for (let ray = arrival; ray.parent; ray = ray.parent) {
    if (ray.lap && ray.lap !== ray.parent.lap && laps > 0n) {
      legs.push({ rooms: ray.lap.passages.flatMap(({ rooms }) => rooms), laps: exactly(laps) });
      laps = 0n;
    }
    if (ray.passage) legs.push({ rooms: ray.passage.rooms, laps: 1 });
    laps += ray.laps;
  }
  return legs.reverse();
}
