// The Doctor's plan for a floor: a beam search from stop to stop. It is good, and not the best.
import { POINTS } from '../../maze/points.js';
import type { Menu, Monster, NamedWeapon } from '../expedition.js';
import { blowWith, lapsToFill, roughCost } from '../fighters.js';
import { lairAt, menuAt, type Sight, tileAt, weaponAt } from '../sight.js';
import { wayTo } from '../ways.js';
import { Atlas, type Leg } from './atlas.js';
import { riskOf, type Sparring } from './sparring.js';

export type Aim = 'fight' | 'bonus' | 'weapon' | 'tavern' | 'exit' | 'pass';

/** A walk to one stop, and what to do there. */
export interface Errand {
  readonly aim: Aim;
  readonly place: number;
  readonly way: readonly number[];
  /** At a tavern, the laps after the first entry. */
  readonly laps: number;
}

/** What the Doctor would pay, in points. */
export const PRICES = { death: 1200, life: 0.28, mana: 0.6 };
/** Life that he keeps in hand on rough ground, in case a roamer has to be fought. */
const RESERVE = 4;
/** For each floor to come: about how much life the fights take with a blow of 1, and how many rough tiles are crossed. */
const OUTLOOK = { fights: 800, rough: 4 };
/** Plans are compared only with those that have about as much life: a dear one may be the only one that lives. */
const LIFE_BANDS = 5;
const LAP = 2 * POINTS.move;
const MOST_LEGS = 60;

interface Plan {
  readonly before?: Plan;
  readonly leg?: Leg;
  readonly place: number;
  aim: Aim;
  laps: number;
  /** A bit for each stop that has been used up. */
  done: number;
  life: number;
  mana: number;
  weapon: NamedWeapon;
  /** The points spent, with the price of the risks run and of the weapon held. */
  cost: number;
}

interface Stop {
  readonly place: number;
  readonly lair?: Monster;
  readonly menu?: Menu;
  readonly weapon?: NamedWeapon;
  readonly tile: string;
}

/** The errands that lead to the exit, or none if he sees no way to get there alive. */
export function planFloor(sight: Sight, sparring: Sparring): Errand[] {
  const errands: Errand[] = [];
  for (let plan = new Planner(sight, sparring).search(); plan?.before; plan = plan.before) {
    const { aim, place, laps, leg } = plan;
    errands.push({ aim, place, laps, way: (leg && wayTo(leg.ways, place)) ?? [] });
  }
  return errands.reverse();
}

class Planner {
  private readonly atlas: Atlas;
  private readonly stops: readonly Stop[];
  /** The plans that will be taken a leg further: the best for each stop and band of life. */
  private beam: (Plan | undefined)[] = [];
  /** The best worth seen for each slot of the beam and set of things done, so that no plan walks in circles. */
  private readonly seen: Map<number, number>[] = [];
  private best: Plan | undefined;

  constructor(
    private readonly sight: Sight,
    private readonly sparring: Sparring,
  ) {
    this.atlas = Atlas.of(sight.floor);
    this.stops = this.atlas.stops.map((place) => ({
      place,
      lair: lairAt(sight, place),
      menu: menuAt(sight, place),
      weapon: weaponAt(sight, place),
      tile: tileAt(sight, place),
    }));
  }

  search(): Plan | undefined {
    const { place, hero } = this.sight;
    const { life, mana, weapon } = hero;
    const root: Plan = { place, aim: 'pass', laps: 0, done: 0, life, mana, weapon, cost: 0 };
    const here = this.atlas.stops.indexOf(place);
    if (here >= 0) this.linger({ ...root, before: root }, here);
    let plans = [root, ...this.beam];
    for (let legs = 0; legs < MOST_LEGS && plans.length > 0; legs++) {
      this.beam = [];
      for (const plan of plans) if (plan) for (const leg of this.atlas.legsFrom(plan.place)) this.walk(plan, leg);
      plans = this.beam;
    }
    return this.best;
  }

  private walk(before: Plan, leg: Leg): void {
    const { done, mana, weapon } = before;
    const life = before.life - leg.rough * roughCost(weapon);
    if (life <= 0) return;
    const { place, lair, menu, tile } = this.stops[leg.to];
    const worry = leg.rough > 0 && life <= RESERVE ? PRICES.death / 100 : 0;
    const cost = before.cost + leg.points + worry;
    const plan: Plan = { before, leg, place, aim: 'pass', laps: 0, done, life, mana, weapon, cost };
    const bit = 1 << leg.to;

    if (tile === 'exit') {
      plan.aim = 'exit';
      if (!this.best || this.worthAtExit(plan) < this.worthAtExit(this.best)) this.best = plan;
      return;
    }
    if (menu) this.eat(plan, menu, 1);
    else if (lair && !(done & bit)) {
      if (!this.fight(plan, lair)) return;
      plan.done |= bit;
    } else if (tile === 'bonus' && !(done & bit)) {
      plan.aim = 'bonus';
      plan.cost += POINTS.bonus;
      plan.done |= bit;
    }
    this.linger(plan, leg.to);
  }

  /** Keeps the plan as it is, and with each thing that can be done on the spot. */
  private linger(plan: Plan, stop: number): void {
    const { menu, weapon } = this.stops[stop];
    this.keep(plan, stop);
    if (weapon && !(plan.done & (1 << stop))) {
      const cost = plan.cost + POINTS.move + this.burden(weapon) - this.burden(plan.weapon);
      this.keep({ ...plan, aim: 'weapon', weapon, cost, done: plan.done | (1 << stop) }, stop);
    }
    if (!menu) return;
    const most = lapsToFill({ ...this.sight.hero, life: plan.life, mana: plan.mana }, menu);
    // Down from full, so that a band of life is entered with as much as it holds.
    const stride = Math.ceil(this.sight.hero.maxLife / LIFE_BANDS / menu.life);
    for (let laps = most; laps > 0; laps -= stride) {
      const fed = { ...plan, laps, cost: plan.cost + laps * LAP };
      this.eat(fed, menu, laps);
      this.keep(fed, stop);
    }
  }

  private eat(plan: Plan, menu: Menu, times: number): void {
    const { maxLife, maxMana } = this.sight.hero;
    plan.aim = 'tavern';
    plan.life = Math.min(maxLife, plan.life + times * menu.life);
    plan.mana = Math.min(maxMana, plan.mana + times * menu.mana);
  }

  private fight(plan: Plan, monster: Monster): boolean {
    const toll = this.sparring.toll(monster, plan.weapon, plan.life, plan.mana);
    plan.aim = 'fight';
    plan.cost += PRICES.death * riskOf(toll, plan.life);
    plan.life = Math.floor(plan.life - toll.life - toll.spread / 4);
    plan.mana -= toll.mana;
    return plan.life > 0;
  }

  private keep(plan: Plan, stop: number): void {
    const slot = stop * LIFE_BANDS + Math.ceil((plan.life * LIFE_BANDS) / this.sight.hero.maxLife) - 1;
    const worth = worthOf(plan);
    const rival = this.beam[slot];
    if (rival && worthOf(rival) <= worth) return;
    this.seen[slot] ??= new Map();
    if ((this.seen[slot].get(plan.done) ?? Infinity) <= worth) return;
    this.seen[slot].set(plan.done, worth);
    this.beam[slot] = plan;
  }

  /** The points that a weapon is likely to cost on the floors below. */
  private burden(weapon: NamedWeapon): number {
    const { hero, floorsBelow } = this.sight;
    const life = OUTLOOK.fights / blowWith(hero, weapon) + OUTLOOK.rough * roughCost(weapon);
    return floorsBelow * life * PRICES.life;
  }

  /** After the last floor, life is worth nothing. */
  private worthAtExit(plan: Plan): number {
    return this.sight.floorsBelow > 0 ? worthOf(plan) : plan.cost;
  }
}

/** The lower the better, like a score. */
function worthOf({ cost, life, mana }: Plan): number {
  return cost - PRICES.life * life - PRICES.mana * mana;
}
