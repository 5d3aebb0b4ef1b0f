import { typedNumber } from '../core/checks.js';
import { excerpt } from '../core/text.js';
import { MOST_SWEEP_VALUES } from './balance.js';
import type { Pair } from './copy.js';
import { SIDES, type Side } from './duel.js';
import { arenaError } from './faults.js';
import { createFighter, type Description, knownKey, parseValue } from './notation.js';
import { NUMBER_KEYS, type NumberKey } from './vocabulary.js';

/** One number of one fighter, and the values that it takes. */
export interface Variation {
  readonly side: Side;
  readonly key: NumberKey;
  readonly values: readonly number[];
}

const VARIATION = /^(first|second)\.([^=]*)=([^.:]+)\.\.([^.:]+)(?::([^.:]+))?$/i;

/** Reads `first.physical=1..20`, or with a step, `second.life=10..200:10`. */
export function parseVariation(text: string): Variation {
  const match = VARIATION.exec(text.trim());
  if (!match) throw arenaError({ code: 'bad-sweep', text: excerpt(text) });
  const key = knownKey(match[2].trim(), NUMBER_KEYS);
  const [from, to] = [parseValue(key, match[3]), parseValue(key, match[4])];
  const step = typedNumber('step', match[5] ?? '1', 1);
  const count = Math.floor((to - from) / step) + 1;
  if (count < 1 || count > MOST_SWEEP_VALUES) throw arenaError({ code: 'bad-sweep-size', most: MOST_SWEEP_VALUES });
  const values = Array.from({ length: count }, (_, at) => from + at * step);
  return { side: match[1].toLowerCase() as Side, key, values };
}

/** The two fighters, as if `key=value` had been written in the description of the one that varies. */
export function varied(descriptions: readonly Description[], { side, key }: Variation, value: number): Pair {
  const [first, second] = descriptions.map(({ className, settings }, at) =>
    createFighter(className, SIDES[at] === side ? { ...settings, [key]: value } : settings),
  );
  return [first, second];
}
