import type { Character } from '../../arena/character.js';
import type { Blow, Duel, Side } from '../../arena/duel.js';
import { CLASS_NAMES } from '../../arena/vocabulary.js';
import { printable } from '../escape.js';
import type { Words } from '../words/index.js';

export type Names = Readonly<Record<Side, string>>;

/** What to call each fighter: its own name, or else its class's. Namesakes are numbered. */
export function fighterNames(fighters: readonly Character[], words: Words): string[] {
  const names = fighters.map(({ name, kind }) => {
    const className = CLASS_NAMES.find((known) => known === kind);
    return printable(name || (className ? words.arena.classes[className] : kind));
  });
  const isShared = (name: string): boolean => names.indexOf(name) !== names.lastIndexOf(name);
  const rank = (at: number): number => names.slice(0, at + 1).filter((name) => name === names[at]).length;
  return names.map((name, at) => (isShared(name) ? `${name} ${rank(at)}` : name));
}

export function sideNames(fighters: readonly Character[], words: Words): Names {
  const [first, second] = fighterNames(fighters, words);
  return { first, second };
}

export function blowSentence(blow: Blow, names: Names, words: Words): string {
  return words.arena.blow(names[blow.attacker], blow);
}

export function endingSentence(duel: Duel, names: Names, words: Words): string {
  const { winner, turns } = duel;
  if (winner) return words.arena.duel.wins(names[winner], turns.length, duel[winner].life);
  return duel.first.isAlive() ? words.arena.duel.stalemate : words.arena.duel.draw;
}

/** A chance as a percentage, which reads 0% or 100% only when there is truly no other way. */
export function chanceText(chance: number, error: number, words: Words, places = 1): string {
  const { percent } = words.grammar;
  if (error === 0 && (chance === 0 || chance === 1)) return percent(chance);
  const least = 10 ** -(places + 2);
  if (chance < least) return `<${percent(least, places)}`;
  // The top of the interval, so that an exact 6.25% is not rounded as 6.2499…%.
  return chance > 1 - least ? `>${percent(1 - least, places)}` : percent(chance + error, places);
}

/** The same in whole percent and with no sign, for a crowded table. */
export function roughChance(chance: number, error: number): string {
  if (chance === 0 || chance === 1) return String(100 * chance);
  const rounded = Math.round(100 * (chance + error));
  if (rounded === 0) return '<1';
  return rounded === 100 ? '>99' : String(rounded);
}
