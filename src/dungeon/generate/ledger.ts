// What the planted route costs and gives, step by step, so that it ends with exactly the life that was meant.
import { between, type Dice } from '../../core/dice.js';
import { MOST_AMOUNT } from '../dungeon.js';
import type { Order } from './order.js';

export interface Step {
  readonly cost: number;
  /** What the room of arrival does to life. */
  readonly effect: number;
  /** The life that is left there, not counting what the loop has gained. */
  readonly ceiling: number;
}

export interface Ledger {
  /** By place on the route. The first is the start. */
  readonly steps: readonly Step[];
  /** The corridor, between two places on the route, that closes the map's one gaining loop. */
  readonly loop?: { readonly from: number; readonly to: number; readonly cost: number };
  readonly prices: Prices;
}

/** Amounts in proportion to the life and to the length of the route. */
export class Prices {
  /** The mean cost of a corridor. */
  readonly unit: number;

  constructor(
    life: number,
    steps: number,
    private readonly dice: Dice,
  ) {
    this.unit = Math.max(life < 10 ? 2 : 3, Math.round(life / Math.max(1.25 * steps, 7)));
  }

  corridor(): number {
    return between(this.dice, 1, 2 * this.unit - 1);
  }

  /** For a monster or a menu. */
  room(): number {
    return between(this.dice, this.unit, 3 * this.unit);
  }
}

export function drawLedger({ life, difficulty, tight }: Order, length: number, dice: Dice): Ledger {
  // Half of the impossible maps have a loop that would do, just out of reach.
  const hasLoop = difficulty === 'laps' || (difficulty === 'impossible' && dice.chance(1, 2));
  const approach = hasLoop ? Math.min(length - 2, between(dice, Math.ceil(length / 3), Math.ceil(length / 2))) : length;
  const prices = new Prices(life, approach, dice);
  const { unit } = prices;
  const spare = tight ? 0 : between(dice, 1, difficulty === 'easy' ? unit + Math.floor(life / 4) : unit);
  const left = difficulty === 'impossible' ? -dice.roll(Math.ceil(unit / 2)) : Math.min(life, 1 + spare);

  const steps = [{ cost: 0, effect: 0, ceiling: life }, ...stretch(approach, life, left, prices, dice)];
  if (!hasLoop) return { steps, prices };

  // The tavern comes first, and pays for the rest of the lap and for the gain.
  const lap = between(dice, 1, Math.max(1, Math.min(3, length - approach - 2)));
  const gain = between(dice, Math.ceil(unit / 2), unit);
  const [back, ...costs] = Array.from({ length: lap + 1 }, () => Math.ceil(prices.corridor() / 2));
  for (const [at, cost] of costs.entries()) {
    const ahead = back + sum(costs.slice(at + 1));
    steps.push({ cost, effect: at === 0 ? cost + ahead + gain : 0, ceiling: left + ahead });
  }

  const rest = length - approach - lap;
  // With a life near the limit, too many laps would make a total effort that is past exact numbers.
  const affordable = Math.floor((3 * MOST_AMOUNT) / steps[approach + 1].effect);
  const gained = gain * between(dice, 3, Math.max(3, Math.min(3 + 2 * rest, 33, affordable)));
  for (const step of stretch(rest, Math.max(left, 0) + back + gained, 1 + dice.roll(gain), prices, dice)) {
    steps.push({ ...step, ceiling: step.ceiling - gained });
  }
  return { steps, prices, loop: { from: approach + lap, to: approach, cost: back } };
}

/** Steps that lead from one life to another, alive all the way. Taverns make up for whatever more they cost. */
function stretch(length: number, from: number, to: number, prices: Prices, dice: Dice): Step[] {
  // The exit holds no monster, so the last corridor is kept light.
  const drawn = Array.from({ length }, (_, at) => ({
    cost: Math.ceil(prices.corridor() / (at < length - 1 ? 1 : 3)),
    monster: at < length - 1 && dice.chance(1, 4) ? prices.room() : 0,
  }));
  const weights = drawn.map(({ cost, monster }) => cost + monster);
  // A single step has no room for a tavern.
  const losses = share(Math.max(from - to, length > 1 ? sum(weights) : 0), weights);

  let life = from;
  let owed = sum(losses) - (from - to);
  return losses.map((loss, at) => {
    life -= loss;
    const shortfall = at === length - 2 ? owed : Math.min(owed, 1 - life);
    if (shortfall > 0 || (owed >= prices.unit && dice.chance(1, 6))) {
      const menu = Math.min(owed, Math.max(0, shortfall) + prices.room());
      owed -= menu;
      life += menu;
      return { cost: loss, effect: menu, ceiling: life };
    }
    // A heavy loss reads better as a monster than as a corridor.
    const isLair = drawn[at].monster > 0 || (loss > 3 * prices.unit && at < length - 1);
    const monster = isLair ? Math.max(0, loss - drawn[at].cost) : 0;
    return { cost: loss - monster, effect: 0 - monster, ceiling: life };
  });
}

/** Whole parts of `total`, in proportion to the weights. */
function share(total: number, weights: readonly number[]): number[] {
  const whole = sum(weights);
  let [weighed, given] = [0, 0];
  return weights.map((weight) => {
    weighed += weight;
    const before = given;
    given = Math.round(total * (weighed / whole));
    return given - before;
  });
}

function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}
