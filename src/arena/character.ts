import { wholeNumber } from '../core/checks.js';
import type { Dice } from '../core/dice.js';
import { coreError } from '../core/errors.js';
import { checkedDice, diceAtHand } from './dice-at-hand.js';
import { arenaError } from './faults.js';
import { LARGEST, Weapon } from './weapon.js';

/** Anyone who can fight. An attack deals 1, armed or not. */
export class Character {
  /** Spelt out, because bundlers rename classes. */
  protected static readonly kind: string = 'character';

  life: number;
  maxLife: number;
  weapon: Weapon | null = null;
  name: string | undefined = undefined;

  constructor(life: number, maxLife: number) {
    this.maxLife = wholeNumber('maxLife', maxLife, 1, LARGEST);
    this.life = wholeNumber('life', life, 0, maxLife);
  }

  /** The class's name in lower case, such as `paladin`. */
  get kind(): string {
    const own = this.constructor as typeof Character;
    return Object.hasOwn(own, 'kind') ? own.kind : own.name.toLowerCase();
  }

  isAlive(): boolean {
    return this.life > 0;
  }

  /** Takes up a weapon, or puts it down for `null`. */
  equip(weapon: Weapon | null): void {
    if (weapon !== null && !(weapon instanceof Weapon)) throw arenaError({ code: 'not-a-weapon' });
    this.weapon = weapon;
  }

  /** What an attack would deal now. */
  damage(): number {
    return 1;
  }

  attack(target: Character, dice: Dice = diceAtHand()): void {
    if (!(target instanceof Character)) throw arenaError({ code: 'not-a-fighter' });
    target.takeDamage(this.damage(), dice);
  }

  /** Life stops at 0. */
  takeDamage(damage: number, dice: Dice = diceAtHand()): void {
    if (Number.isInteger(damage) && damage > Number.MAX_SAFE_INTEGER) throw coreError({ code: 'total-too-large' });
    wholeNumber('damage', damage);
    if (!this.wardsOff(damage, checkedDice(dice))) this.life = Math.max(0, this.life - damage);
  }

  /** The fighter in the notation of the command line. Bare hands are written as a weapon of zeros. */
  toString(): string {
    return `${this.kind}:${[...this.settings(), this.weapon ?? new Weapon(0, 0, 0)].join(',')}`;
  }

  /** Whether an attack is stopped before it does any harm. */
  protected wardsOff(_damage: number, _dice: Dice): boolean {
    return false;
  }

  protected settings(): string[] {
    const { name, life, maxLife } = this;
    const named = name ? [`name=${/[,"]|^\s|\s$/.test(name) ? `"${name.replaceAll('"', '""')}"` : name}`] : [];
    return [...named, `life=${life}`, ...(life === maxLife ? [] : [`max=${maxLife}`])];
  }
}
