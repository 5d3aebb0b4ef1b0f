import { Budget, type BudgetOptions } from '../core/budget.js';
import type { Dice } from '../core/dice.js';
import type { Character } from './character.js';
import { onCopies, type Pair } from './copy.js';
import { checkedDice, withDiceAtHand } from './dice-at-hand.js';
import { Archmage, Mage } from './mages.js';
import { areDeadlocked, isTimeToLookForStalemate } from './odds/stalemate.js';
import { Berserk } from './warriors.js';

export const SIDES = ['first', 'second'] as const;
export type Side = (typeof SIDES)[number];

/** A fighter's gauges. Only mages have `mana`, and only archmages a `buffer`. */
export interface Vitals {
  life: number;
  mana?: number;
  buffer?: number;
}

/** One attack. */
export interface Blow {
  attacker: Side;
  /** What was dealt, rage and buffer included, whether or not it landed. */
  damage: number;
  result: 'hit' | 'blocked' | 'absorbed' | 'missed';
  /** Whether a berserk's rage doubled it. */
  enraged: boolean;
  /** For a mage, whether there was mana to spend on it. */
  spell?: boolean;
  /** The part of the damage that came from an archmage's buffer. */
  released: number;
  /** Both fighters after the blow. */
  first: Vitals;
  second: Vitals;
}

export interface Duel {
  /** `null` if one blow killed both, or if neither can ever die. Only a class of your own can do that. */
  winner: Side | null;
  turns: Blow[];
  /** Copies of the fighters, as the duel left them. */
  first: Character;
  second: Character;
}

/** In attacks. */
const DUEL_BUDGET = 100_000;

/** Fights a duel in which `first` strikes first. The two fighters are left as they were. */
export function duel(first: Character, second: Character, dice: Dice, options: BudgetOptions = {}): Duel {
  checkedDice(dice);
  const budget = new Budget(options, DUEL_BUDGET);
  return onCopies(first, second, (pair) => {
    const turns: Blow[] = [];
    while (pair[0].isAlive() && pair[1].isAlive()) {
      if (isTimeToLookForStalemate(turns.length) && areDeadlocked(pair, 4 * turns.length)) break;
      budget.spend(1);
      turns.push(strike(pair, turns.length % 2, dice));
    }
    const standing = SIDES.filter((_, side) => pair[side].isAlive());
    return { winner: standing.length === 1 ? standing[0] : null, turns, first: pair[0], second: pair[1] };
  });
}

export function vitalsOf(fighter: Character): Vitals {
  const vitals: Vitals = { life: fighter.life };
  if (fighter instanceof Mage) vitals.mana = fighter.mana;
  if (fighter instanceof Archmage) vitals.buffer = fighter.buffer;
  return vitals;
}

/** A blow is told from what it is seen to do, so a subclass has nothing to report. */
function strike(pair: Pair, side: number, dice: Dice): Blow {
  const [attacker, target] = [pair[side], pair[1 - side]];
  const { mana, buffer: released = 0 } = vitalsOf(attacker);
  const enraged = attacker instanceof Berserk && attacker.isEnraged();
  const before = vitalsOf(target);
  const damage = damageDealt(attacker, target, dice);
  return {
    attacker: SIDES[side],
    damage,
    result: resultOf(damage, before, vitalsOf(target)),
    enraged,
    ...(mana === undefined ? {} : { spell: mana > 0 }),
    released,
    first: vitalsOf(pair[0]),
    second: vitalsOf(pair[1]),
  };
}

/** Attacks, and listens to the target's `takeDamage`: a blow that is warded off leaves no other trace of its size. */
function damageDealt(attacker: Character, target: Character, dice: Dice): number {
  const { takeDamage, life } = target;
  let dealt = 0;
  target.takeDamage = (damage, rolled = dice) => {
    dealt += damage;
    return takeDamage.call(target, damage, rolled);
  };
  withDiceAtHand(dice, () => attacker.attack(target, dice));
  Reflect.deleteProperty(target, 'takeDamage');
  return dealt || Math.max(0, life - target.life);
}

function resultOf(damage: number, before: Vitals, after: Vitals): Blow['result'] {
  if (damage === 0) return 'missed';
  if (after.life < before.life) return 'hit';
  return (after.buffer ?? 0) > (before.buffer ?? 0) ? 'absorbed' : 'blocked';
}
