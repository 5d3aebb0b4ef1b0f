import { doubled } from '../../core/arrays.js';
import { arenaError } from '../faults.js';
import type { Stage } from './stage.js';

const MOST_MEGABYTES = 64;

/** The positions of one shape, each with its chance: a hash table over flat rows of numbers. */
export class Rows {
  count = 0;
  numbers: Float64Array;
  chances = new Float64Array(4);
  private bits: Int32Array;
  private hashes = new Int32Array(4);
  /** A row's number plus 1, or 0 where there is none. Never more than half full. */
  private index = new Int32Array(8);

  constructor(readonly stage: Stage) {
    this.numbers = new Float64Array(4 * stage.numbers.length);
    this.bits = new Int32Array(this.numbers.buffer);
  }

  /** The row of the position on the stage. A new one has no chance yet. */
  findOrAdd(): number {
    if (this.count === this.chances.length) this.grow();
    const { index, bits } = this;
    const wanted = this.stage.bits;
    const width = wanted.length;
    const hash = hashOf(wanted);
    let place = hash & (index.length - 1);
    for (; index[place] !== 0; place = (place + 1) & (index.length - 1)) {
      const row = index[place] - 1;
      if (this.hashes[row] !== hash) continue;
      let at = 0;
      while (at < width && bits[row * width + at] === wanted[at]) at++;
      if (at === width) return row;
    }
    const row = this.count++;
    index[place] = row + 1;
    this.hashes[row] = hash;
    this.chances[row] = 0;
    for (let at = 0; at < width; at++) bits[row * width + at] = wanted[at];
    return row;
  }

  clear(): void {
    this.count = 0;
    this.index.fill(0);
  }

  private grow(): void {
    this.numbers = doubled(this.numbers);
    this.bits = new Int32Array(this.numbers.buffer);
    this.chances = doubled(this.chances);
    this.hashes = doubled(this.hashes);
    const index = new Int32Array(2 * this.index.length);
    for (let row = 0; row < this.count; row++) {
      let place = this.hashes[row] & (index.length - 1);
      while (index[place] !== 0) place = (place + 1) & (index.length - 1);
      index[place] = row + 1;
    }
    this.index = index;
  }
}

function hashOf(bits: Int32Array): number {
  let hash = 0;
  for (let at = 0; at < bits.length; at += 2) {
    hash = Math.imul(hash ^ bits[at] ^ bits[at + 1], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0x85ebca6b);
  return hash ^ (hash >>> 16);
}

/** Where a fight may stand after some number of turns. Equal positions are merged. */
export class Positions {
  readonly shapes = new Map<Stage, Rows>();
  private latest: Rows | undefined;
  private bytes = 0;

  get isEmpty(): boolean {
    return this.bytes === 0;
  }

  /** Adds to the chance of the position on the stage, and gives the chance that it had before. */
  add(stage: Stage, chance: number): number {
    const rows = this.latest?.stage === stage ? this.latest : this.rowsOf(stage);
    const row = rows.findOrAdd();
    const before = rows.chances[row];
    rows.chances[row] += chance;
    if (before === 0) this.bytes += 8 * stage.numbers.length + 20 + (row === 0 ? stage.bytes : 0);
    if (this.bytes > MOST_MEGABYTES * 2 ** 20) throw arenaError({ code: 'fight-too-large', megabytes: MOST_MEGABYTES });
    return before;
  }

  /** Keeps the room of the shapes that were in use, since the next turn is likely to need it. */
  clear(): void {
    for (const rows of this.shapes.values()) {
      if (rows.count === 0) this.shapes.delete(rows.stage);
      else rows.clear();
    }
    this.latest = undefined;
    this.bytes = 0;
  }

  private rowsOf(stage: Stage): Rows {
    this.latest = this.shapes.get(stage) ?? new Rows(stage);
    this.shapes.set(stage, this.latest);
    return this.latest;
  }
}
