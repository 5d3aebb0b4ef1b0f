import { wholeNumber } from '../../core/checks.js';
import type { Dice } from '../../core/dice.js';

/** A rule that rolls again and again has no last branch, so one this unlikely is cut short. */
const FAINTEST = 1e-20;

/** Thrown through a rule to cut it short. */
export const CUT_SHORT = Symbol('cut short');

/** Dice that take every branch of an attack in turn, like an odometer whose wheels are the rolls. */
export class ScriptedDice implements Dice {
  /** The chance of the branch so far. */
  weight = 1;
  /** How many rolls it has made. */
  rolls = 0;
  private readonly faces: number[] = [];
  private readonly sides: number[] = [];
  private scripted = 0;

  get isCutShort(): boolean {
    return this.weight < FAINTEST;
  }

  roll(sides: number): number {
    const face = this.face(wholeNumber('sides', sides, 1));
    this.weigh(1 / sides);
    return face;
  }

  chance(times: number, outOf: number): boolean {
    wholeNumber('outOf', outOf, 1);
    wholeNumber('times', times, -Number.MAX_SAFE_INTEGER);
    if (times <= 0 || times >= outOf) return times > 0;
    const happens = this.face(2) === 1;
    this.weigh((happens ? times : outOf - times) / outOf);
    return happens;
  }

  /** Goes back to the start of the present branch. */
  rewind(): void {
    this.weight = 1;
    this.rolls = 0;
  }

  /** Moves on to the next branch. After the last one, it says so and is ready for another attack. */
  advance(): boolean {
    while (this.scripted > 0 && ++this.faces[this.scripted - 1] === this.sides[this.scripted - 1]) this.scripted--;
    return this.scripted > 0;
  }

  /** Gives up the branches that are left. */
  abandon(): void {
    this.scripted = 0;
  }

  private face(sides: number): number {
    if (this.rolls === this.scripted) {
      this.faces[this.scripted] = 0;
      this.sides[this.scripted++] = sides;
    }
    return this.faces[this.rolls++];
  }

  private weigh(chance: number): void {
    this.weight *= chance;
    if (this.isCutShort) throw CUT_SHORT;
  }
}
