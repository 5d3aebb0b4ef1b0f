// The Doctor weighs thousands of fights a floor, too many for exact odds. He tries each out on dice of his own.
import { vitalsOf } from '../../arena/duel.js';
import { type Dice, seededDice } from '../../core/dice.js';
import type { Hero, Monster, NamedWeapon } from '../expedition.js';
import { heroFighter, monsterFighter } from '../fighters.js';

/** What a fight takes from a hero who has life enough for it. */
export interface Toll {
  readonly life: number;
  /** The standard deviation of `life`. */
  readonly spread: number;
  readonly mana: number;
}

const BOUTS = 40;
const ENDLESS_LIFE = 100_000;

/** The chance of a loss this many standard deviations above the mean. A fight's tail is heavier than a bell curve's. */
const TAIL = [0.5, 0.17, 0.05, 0.013, 0.003, 0.0006, 0];

export function riskOf({ life: loss, spread }: Toll, life: number): number {
  if (life <= loss) return 1;
  const above = (life - loss) / spread;
  if (above >= TAIL.length - 1) return 0;
  const whole = Math.floor(above);
  return TAIL[whole] + (above - whole) * (TAIL[whole + 1] - TAIL[whole]);
}

/** The same rolls for every fight, so that luck does not make one look better than another. */
class LoopedDice implements Dice {
  private static readonly SIDES = 60;
  private static rolls: number[] | undefined;
  used = 0;

  roll(sides: number): number {
    if (!LoopedDice.rolls) {
      const dice = seededDice('sparring');
      LoopedDice.rolls = Array.from({ length: 509 }, () => dice.roll(LoopedDice.SIDES));
    }
    return LoopedDice.rolls[this.used++ % LoopedDice.rolls.length] % sides;
  }

  chance(times: number, outOf: number): boolean {
    return this.roll(outOf) < times;
  }
}

function spar(hero: Hero, monster: Monster): Toll {
  const dice = new LoopedDice();
  let [bouts, life, squares, mana] = [0, 0, 0, 0];
  // A fight that rolls no dice always goes the same way.
  do {
    const [own, foe] = [heroFighter(hero), monsterFighter(monster)];
    while (own.isAlive() && foe.isAlive()) {
      own.attack(foe, dice);
      if (foe.isAlive()) foe.attack(own, dice);
    }
    const loss = hero.life - own.life;
    life += loss;
    squares += loss * loss;
    mana += hero.mana - (vitalsOf(own).mana ?? 0);
  } while (++bouts < BOUTS && dice.used > 0);
  const mean = life / bouts;
  return { life: mean, spread: Math.sqrt(Math.max(0, squares / bouts - mean * mean)), mana: Math.ceil(mana / bouts) };
}

/** What one hero's fights have been found to cost. */
export class Sparring {
  private readonly known = new Map<string, Map<string, Toll[]>>();

  constructor(private readonly hero: Hero) {}

  toll(monster: Monster, weapon: NamedWeapon, life: number, mana: number): Toll {
    const tolls = this.tollsOf(monster, weapon);
    tolls[mana] ??= spar({ ...this.hero, weapon, mana, life: ENDLESS_LIFE, maxLife: ENDLESS_LIFE }, monster);
    // Only a berserk fights better for being hurt, and he counts on it only where no luck is involved.
    if (this.hero.class !== 'berserk' || tolls[0].spread > 0 || 4 * (life - tolls[0].life) > this.hero.maxLife)
      return tolls[mana];
    tolls[life] ??= spar({ ...this.hero, weapon, life }, monster);
    return tolls[life];
  }

  /** By mana or, for a berserk, who has none, by life. */
  private tollsOf(monster: Monster, weapon: NamedWeapon): Toll[] {
    const byWeapon = this.known.get(monster.name) ?? new Map<string, Toll[]>();
    const tolls = byWeapon.get(weapon.name) ?? [];
    if (tolls.length === 0) this.known.set(monster.name, byWeapon.set(weapon.name, tolls));
    return tolls;
  }
}
