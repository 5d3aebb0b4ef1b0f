import { pick, seededDice } from '../core/dice.js';
import { expeditionError } from './faults.js';

const CONSONANTS = 'bdfgklmnprstvz';
const VOWELS = 'aeiou';
const SYLLABLES = 4;

export const CODE = new RegExp(`^([${CONSONANTS}][${VOWELS}]){${SYLLABLES}}$`);

/** The eight letters that stand for a seed, such as `moravike`. A code stands for itself, in any letter case. */
export function expeditionCode(seed: string | number): string {
  if (typeof seed !== 'string' && typeof seed !== 'number') throw expeditionError({ code: 'no-expedition-seed' });
  const typed = String(seed).trim().toLowerCase();
  if (CODE.test(typed)) return typed;
  const dice = seededDice(seed);
  return Array.from({ length: SYLLABLES }, () => pick(dice, CONSONANTS) + pick(dice, VOWELS)).join('');
}

/** The seed of the day's expedition, the same all over the world. */
export function dailySeed(now: Date): string {
  if (!(now instanceof Date) || Number.isNaN(now.getTime())) throw expeditionError({ code: 'not-a-date' });
  return now.toISOString().slice(0, 10);
}
