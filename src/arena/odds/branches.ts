import { doubled } from '../../core/arrays.js';

/** 32 MB. Past it, an attack is simply tried again each time. */
const MOST_BRANCHES = 2 ** 21;

/** How the attack from each position branched, so that a fight which comes back there need not try it again. */
export class Branches {
  /** Where each branch leads: a position of the other side, or one of the ledger's endings, which are negative. */
  targets = new Int32Array(8);
  weights = new Float64Array(8);
  rolls = new Int32Array(8);
  /** For each position, its first branch and the one after its last. Both are 0 until its attack is kept. */
  private spans = new Int32Array(8);
  private count = 0;
  private kept = 0;

  startOf(position: number): number {
    return this.spans[2 * position];
  }

  endOf(position: number): number {
    return 2 * position < this.spans.length ? this.spans[2 * position + 1] : 0;
  }

  add(target: number, weight: number, rolls: number): void {
    if (this.count === MOST_BRANCHES) return;
    if (this.count === this.targets.length) {
      this.targets = doubled(this.targets);
      this.weights = doubled(this.weights);
      this.rolls = doubled(this.rolls);
    }
    this.targets[this.count] = target;
    this.weights[this.count] = weight;
    this.rolls[this.count++] = rolls;
  }

  /** Keeps the branches added since the last call as this position's, unless some may have found no room. */
  keep(position: number): void {
    if (this.count === MOST_BRANCHES) return;
    while (2 * position >= this.spans.length) this.spans = doubled(this.spans);
    this.spans[2 * position] = this.kept;
    this.spans[2 * position + 1] = this.count;
    this.kept = this.count;
  }
}
