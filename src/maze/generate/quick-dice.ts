import type { Dice } from '../../core/dice.js';

/** Marsaglia's xorshift, started from other dice. Carving rolls millions of times, and this is several times faster. */
export class QuickDice {
  private state: number;

  constructor(dice: Dice) {
    this.state = 1 + dice.roll(2 ** 30);
  }

  roll(sides: number): number {
    let { state } = this;
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    this.state = state;
    return (((state >>> 0) / 2 ** 32) * sides) | 0;
  }
}
