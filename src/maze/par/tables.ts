import { POINTS } from '../points.js';
import type { Allowance } from './allowance.js';
import { type Passage, SLOTS } from './schedule.js';

/** How often to walk each passage of a part of the maze. It is one passage, two smaller plans, or nothing. */
export interface Plan {
  /** The open tiles that an odd number of its steps touch, as a mask of slots. */
  readonly odd: number;
  score: number;
  first?: Plan | Passage;
  second?: Plan | Passage;
}

/** The plans that link the open tiles in one same way. */
interface Family {
  /** A mask of slots for each piece of the plans. An open tile in no piece is untouched. */
  readonly pieces: readonly number[];
  readonly touched: number;
  readonly plans: Plan[];
}

/** The best plan for each way in which a part of the maze can look from the rest. */
export type Table = readonly Family[];

/** A tile all of whose passages have been weighed. */
export interface Settling {
  readonly slot: number;
  readonly points: number;
  readonly isStart: boolean;
}

const NOTHING: Family = { pieces: [], touched: 0, plans: [{ odd: 0, score: 0 }] };
export const EMPTY_TABLE: Table = [NOTHING];

/** A best line never walks a passage three times: two of the three could be left out. */
export function passageTable(passage: Passage, leadsOut: boolean): Table {
  const once = { odd: passage.slots, score: POINTS.move, first: passage };
  const twice = { odd: 0, score: 2 * POINTS.move, first: passage, second: passage };
  return [NOTHING, { pieces: [passage.slots], touched: passage.slots, plans: leadsOut ? [once] : [once, twice] }];
}

// Each slot is a digit: 0 if untouched, else one more than the lowest slot of its piece. So the keys of pieces add up.
const PIECE_KEYS = Int32Array.from({ length: 1 << SLOTS }, (_, piece) => {
  let key = 0;
  for (let slot = 0, digit = 1; slot < SLOTS; digit *= slot++ + 2) if (piece & (1 << slot)) key += digit;
  return key * (32 - Math.clz32(piece & -piece));
});

const WORK_AN_ENTRY = 10;

/** A table must fit in memory, so one with more plans uses up any budget. */
const MOST_PLANS = 2_000_000;

/**
 * The table of two parts together, with one tile settled if `settling` is given. Only one part may touch the slots of
 * `once`. Gives nothing if the budget runs out.
 */
export function join(a: Table, b: Table, once: number, budget: Allowance, settling?: Settling): Table | undefined {
  const families: Family[] = [];
  const indexes = new Map<number, number>();
  const best = new Map<number, Plan>();
  const slot = settling?.slot ?? 0;
  // A walk leaves every tile as often as it enters it, except the one where it starts.
  const wanted = settling?.isStart ? slot : 0;
  const pieces: number[] = [];

  for (const left of a) {
    let work = 0;
    for (const right of b) {
      work++;
      const touched = left.touched | right.touched;
      if (once & left.touched & right.touched || wanted & ~touched) continue;
      const count = merge(left.pieces, right.pieces, pieces);
      let key = 0;
      let stranded = false;
      for (let index = 0; index < count; index++) {
        pieces[index] &= ~slot;
        stranded ||= pieces[index] === 0;
        key += PIECE_KEYS[pieces[index]];
      }
      // A piece with no open tile left could never be linked to the exit.
      if (stranded) continue;

      let family = indexes.get(key);
      if (family === undefined) {
        family = families.push({ pieces: pieces.slice(0, count), touched: touched & ~slot, plans: [] }) - 1;
        indexes.set(key, family);
        work += WORK_AN_ENTRY;
      }
      const points = touched & slot && settling ? settling.points : 0;
      work += left.plans.length * right.plans.length;
      for (const first of left.plans) {
        for (const second of right.plans) {
          const odd = first.odd ^ second.odd ^ wanted;
          if (odd & slot) continue;
          const score = first.score + second.score + points;
          const rival = best.get((family << SLOTS) | odd);
          if (rival === undefined) {
            const plan = { odd, score, first, second };
            best.set((family << SLOTS) | odd, plan);
            families[family].plans.push(plan);
            work += WORK_AN_ENTRY;
          } else if (score < rival.score) {
            rival.score = score;
            rival.first = first;
            rival.second = second;
          }
        }
      }
    }
    if (!budget.allows(best.size > MOST_PLANS ? Infinity : work)) return undefined;
  }
  return families.filter(({ plans }) => plans.length > 0);
}

/** Writes the pieces of both into `merged`, those that share a tile made one, and gives their number. */
function merge(left: readonly number[], right: readonly number[], merged: number[]): number {
  let count = left.length;
  for (let index = 0; index < count; index++) merged[index] = left[index];
  for (let piece of right) {
    let kept = 0;
    for (let index = 0; index < count; index++) {
      if (merged[index] & piece) piece |= merged[index];
      else merged[kept++] = merged[index];
    }
    merged[kept] = piece;
    count = kept + 1;
  }
  return count;
}
