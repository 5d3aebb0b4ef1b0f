import { Budget, type BudgetOptions } from '../core/budget.js';
import type { Character } from './character.js';
import { arenaError } from './faults.js';
import { ODDS_BUDGET, oddsWithin } from './odds/odds.js';

export interface Standing {
  /** The fighter's description. */
  fighter: string;
  /** The mean chance of beating another of the fighters, when striking first and when striking second. */
  strikingFirst: number;
  strikingSecond: number;
  /** The mean of those two. */
  field: number;
  /** Their difference: what striking first is worth. */
  initiative: number;
}

export interface Matrix {
  fighters: Standing[];
  /** `first[a][b]` is the chance that `a` beats `b` when `a` strikes first. */
  first: number[][];
  /** `second[a][b]` is the chance that `a` beats `b` when `b` strikes first. */
  second: number[][];
  /** The largest error of any pairing. */
  error: number;
}

/** The odds of every pairing, from both sides. The fights share one budget. */
export function oddsMatrix(fighters: readonly Character[], options: BudgetOptions = {}): Matrix {
  if (!Array.isArray(fighters) || fighters.length < 2) throw arenaError({ code: 'too-few-fighters' });
  const budget = new Budget(options, ODDS_BUDGET);
  const odds = fighters.map((a) => fighters.map((b) => oddsWithin(budget, a, b)));
  const first = odds.map((row) => row.map((pairing) => pairing.first));
  const second = odds.map((row, a) => row.map((_, b) => odds[b][a].second));

  const standings = fighters.map((fighter, a): Standing => {
    const [strikingFirst, strikingSecond] = [first[a], second[a]].map(
      (row) => row.reduce((total, chance, b) => (a === b ? total : total + chance), 0) / (row.length - 1),
    );
    const field = (strikingFirst + strikingSecond) / 2;
    return {
      fighter: String(fighter),
      strikingFirst,
      strikingSecond,
      field,
      initiative: strikingFirst - strikingSecond,
    };
  });
  const error = odds.flat().reduce((most, pairing) => Math.max(most, pairing.error), 0);
  return { fighters: standings, first, second, error };
}

export interface SweepPoint {
  value: number;
  first: number;
  second: number;
  error: number;
  expectedTurns: number | null;
}

export interface Sweep {
  points: SweepPoint[];
  /** The value that comes nearest to an even fight. */
  even: number;
}

export const MOST_SWEEP_VALUES = 1000;

/** The odds of the fight that `pairing` makes of each value. The fights share one budget. */
export function oddsSweep(
  values: readonly number[],
  pairing: (value: number) => readonly [Character, Character],
  options: BudgetOptions = {},
): Sweep {
  if (!Array.isArray(values) || values.length === 0 || values.length > MOST_SWEEP_VALUES) {
    throw arenaError({ code: 'bad-sweep-size', most: MOST_SWEEP_VALUES });
  }
  const budget = new Budget(options, ODDS_BUDGET);
  // All are made before any is fought, so that a bad value is refused at once.
  const pairs = values.map((value) => (typeof pairing === 'function' ? pairing(value) : undefined));
  const points = pairs.map((pair, at): SweepPoint => {
    if (!pair) throw arenaError({ code: 'not-a-fighter' });
    const { first, second, error, expectedTurns } = oddsWithin(budget, pair[0], pair[1]);
    return { value: values[at], first, second, error, expectedTurns };
  });
  return { points, even: nearestToEven(points).value };
}

/** Odds move in steps, so several values may tie. The one beside the turn of the fight is then the telling one. */
function nearestToEven(points: readonly SweepPoint[]): SweepPoint {
  const lead = ({ first, second }: SweepPoint): number => first - second;
  const best = points.reduce((a, b) => (Math.abs(lead(b)) < Math.abs(lead(a)) ? b : a));
  const ties = (point: SweepPoint): boolean =>
    Math.abs(lead(point)) - Math.abs(lead(best)) <= 2 * (point.error + best.error);
  const isAtTheTurn = (point: SweepPoint, at: number): boolean =>
    [points[at - 1], points[at + 1]].some((beside) => beside && lead(beside) * lead(point) < 0);
  return points.find((point, at) => ties(point) && isAtTheTurn(point, at)) ?? points.find(ties) ?? best;
}
