import type { Monster } from '../expedition.js';
import { lapsToFill } from '../fighters.js';
import type { ExpeditionMove } from '../moves.js';
import { lairAt, menuAt, roamerAt, type Sight } from '../sight.js';
import { fareOf, roomBeside, safeWay, stepOnto } from '../travel.js';
import { type Errand, planFloor } from './plan.js';
import { riskOf, Sparring } from './sparring.js';

export interface Advice {
  readonly move: ExpeditionMove;
  /** What he means to do, from now to the exit. The first errand may be under way. */
  readonly errands: readonly Errand[];
}

/** The points that he will spend to walk round a roamer, and the turns that he will wait for it to go. */
const DETOUR = 4;
const PATIENCE = 2;
const FAIR_RISK = 0.002;

/**
 * He is shown a `Sight`, which holds neither the dice nor the seed that fixes them, so he cannot know what is coming.
 * He keeps to his plan while his advice is taken and nothing surprises him.
 */
export class Doctor {
  private sparring: Sparring | undefined;
  private errands: Errand[] = [];
  /** What he expects to be shown next. */
  private expected: (Pick<Sight, 'floor' | 'moves' | 'place'> & { life?: number }) | undefined;
  private waited = 0;

  /** Nothing, if he sees no way out alive. */
  advise(sight: Sight): Advice | undefined {
    this.sparring ??= new Sparring(sight.hero);
    const toDo = (errands: Errand[]): Errand[] => {
      const next = errands.findIndex((errand) => !isDone(errand, sight));
      return next < 0 ? [] : errands.slice(next);
    };
    this.errands = this.isAsExpected(sight) ? toDo(this.errands) : [];
    if (this.errands.length === 0) this.errands = toDo(planFloor(sight, this.sparring));
    this.expected = undefined;
    if (this.errands.length === 0) return undefined;

    const errands = [...this.errands];
    const move = this.nextMove(sight, this.sparring);
    this.waited = move === 'wait' ? this.waited + 1 : 0;
    return { move, errands };
  }

  private isAsExpected({ floor, moves, place, hero }: Sight): boolean {
    const { expected } = this;
    if (expected?.floor !== floor || expected.moves !== moves || expected.place !== place) return false;
    return expected.life === undefined || expected.life === hero.life;
  }

  private nextMove(sight: Sight, sparring: Sparring): ExpeditionMove {
    const [errand] = this.errands;
    if (errand.way.length > 0) {
      const roamer = roamerAt(sight, errand.way[0]);
      return roamer ? this.getPast(sight, roamer, sparring) : this.walk(sight, sparring, errand.way);
    }
    if (errand.aim === 'weapon') {
      this.errands.shift();
      return this.stay(sight, 'take');
    }
    const room = roomBeside(sight);
    if (room === undefined) return this.stay(sight, 'wait');
    this.errands[0] = { ...errand, laps: errand.laps - 1 };
    return this.walk(sight, sparring, [room, sight.place]);
  }

  private getPast(sight: Sight, roamer: Monster, sparring: Sparring): ExpeditionMove {
    const { hero } = sight;
    const [{ way, place }] = this.errands;
    const round = safeWay(sight, place);
    if (round && !roamerAt(sight, round[0])) {
      const [planned, other] = [fareOf(sight, way), fareOf(sight, round)];
      if (!other.guard && other.points <= planned.points + DETOUR && other.life <= planned.life)
        return this.walk(sight, sparring, round);
    }
    const toll = sparring.toll(roamer, hero.weapon, hero.life, hero.mana);
    if (toll.life > 0 && this.waited < PATIENCE) return this.stay(sight, 'wait');
    // The fight is not in the plan, so he makes a new one after it.
    const spare = hero.life - fareOf(sight, way).life;
    if (riskOf(toll, spare) <= FAIR_RISK) return stepOnto(sight, way[0]);
    // Stepping back lets a cornered roamer out.
    const room = roomBeside(sight);
    return this.retreat(sight, sparring) ?? (room === undefined ? this.stay(sight, 'wait') : stepOnto(sight, room));
  }

  /** Drops his plan, and goes to eat his fill. */
  private retreat(sight: Sight, sparring: Sparring): ExpeditionMove | undefined {
    for (const menu of sight.floor.taverns) {
      const way = safeWay(sight, menu.place);
      if (!way?.length || way.some((place) => roamerAt(sight, place))) continue;
      const fare = fareOf(sight, way);
      const life = sight.hero.life - fare.life;
      if (life <= 0 || fare.guard) continue;
      this.errands = [{ aim: 'tavern', place: menu.place, way, laps: lapsToFill({ ...sight.hero, life }, menu) }];
      return this.walk(sight, sparring, way);
    }
    return undefined;
  }

  private walk(sight: Sight, sparring: Sparring, [place, ...way]: readonly number[]): ExpeditionMove {
    const { floor, moves, hero } = sight;
    const lair = lairAt(sight, place);
    const life = lair && hero.life - sparring.toll(lair, hero.weapon, hero.life, hero.mana).life;
    this.errands[0] = { ...this.errands[0], way };
    this.expected = { floor, moves: moves + 1, place, life };
    return stepOnto(sight, place);
  }

  private stay({ floor, moves, place }: Sight, move: 'wait' | 'take'): ExpeditionMove {
    this.expected = { floor, moves: moves + 1, place };
    return move;
  }
}

function isDone({ aim, way, laps, place }: Errand, sight: Sight): boolean {
  const menu = menuAt(sight, place);
  return way.length === 0 && aim !== 'weapon' && (laps === 0 || !menu || lapsToFill(sight.hero, menu) === 0);
}
