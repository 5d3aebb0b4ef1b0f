import type { Pair } from '../copy.js';

/** The chance of winning with exactly this much life left. */
export interface LifeChance {
  life: number;
  chance: number;
}

/** The four outcomes are given as lower bounds: the truth is at most `error` above each. */
export interface Odds {
  /** The chance that the fighter who strikes first wins. */
  first: number;
  second: number;
  /** The chance that one blow kills both. Only a class of your own can do that. */
  draw: number;
  /** The chance that the fight never ends. Only a class of your own can do that. */
  stalemate: number;
  error: number;
  /** The mean number of attacks, over the fights that end, or `null` if none does. */
  expectedTurns: number | null;
  /** The first fighter's wins, by the life left, from least to most. They add up to `first`, within `error`. */
  firstLife: LifeChance[];
  secondLife: LifeChance[];
}

/** All the branches that are given up weigh less than this together. */
const ALLOWANCE = 1e-10;

/** Endings are numbered down from -1, which keeps them apart from positions. Wins come after these two. */
export const CUT_OFF = -1;
const DRAW = -2;

/** Accounts for a fight's whole chance of 1: what ended and how, what was given up, and what rounding may have moved. */
export class Ledger {
  /** For each side, the ending in which it wins with each life left. */
  private readonly wins = [new Map<number, number>(), new Map<number, number>()];
  /** The chance of each ending, at its complement. */
  private readonly totals = [0, 0];
  private stalemate = 0;
  private turnsByChance = 0;
  private givenUp = 0;
  private timesGivenUp = 0;
  private rounded = 0;

  /** A shrinking share of what is left of the allowance, which therefore never runs out. */
  isNegligible(chance: number): boolean {
    return chance * (1000 + 4 * this.timesGivenUp) < ALLOWANCE - this.givenUp;
  }

  giveUp(chance: number): void {
    this.givenUp = this.sum(this.givenUp, chance);
    this.timesGivenUp++;
  }

  /**
   * Notes a result that was rounded. Each rounding moves it by at most 2^-53 of itself, and later steps only share
   * that error out among branches, so the sum of these results bounds the error of the whole.
   */
  round(result: number, times = 1): void {
    this.rounded += result * times;
  }

  /** The ending that these fighters have come to, one of them being dead. */
  endingOf([first, second]: Pair): number {
    if (!first.isAlive() && !second.isAlive()) return DRAW;
    const [wins, { life }] = first.isAlive() ? [this.wins[0], first] : [this.wins[1], second];
    if (!wins.has(life)) wins.set(life, -this.totals.push(0));
    return wins.get(life) as number;
  }

  end(ending: number, turns: number, chance: number): void {
    if (ending === CUT_OFF) this.giveUp(chance);
    else {
      this.turnsByChance += turns * chance;
      this.totals[~ending] = this.sum(this.totals[~ending], chance);
    }
  }

  neverEnd(chance: number): void {
    this.stalemate = this.sum(this.stalemate, chance);
  }

  close(): Odds {
    const [firstLife, secondLife] = this.wins.map((wins) =>
      Array.from(wins, ([life, ending]) => ({ life, chance: this.totals[~ending] })).sort((a, b) => a.life - b.life),
    );
    const [first, second] = [firstLife, secondLife].map((lives) =>
      lives.reduce((total, { chance }) => this.sum(total, chance), 0),
    );
    const draw = this.totals[~DRAW];
    const ended = first + second + draw;
    // EPSILON is twice 2^-53. The spare half covers errors of errors, and the few roundings below.
    const rounding = this.rounded * Number.EPSILON;
    const atLeast = (chance: number): number => Math.max(0, chance - rounding);
    return {
      first: atLeast(first),
      second: atLeast(second),
      draw: atLeast(draw),
      stalemate: atLeast(this.stalemate),
      error: this.givenUp + 2 * rounding,
      expectedTurns: ended > 0 ? this.turnsByChance / ended : null,
      firstLife,
      secondLife,
    };
  }

  private sum(total: number, chance: number): number {
    if (total > 0) this.round(total + chance);
    return total + chance;
  }
}
