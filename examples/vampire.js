// A class of your own gets duels and exact odds with no change to the library. Run: node examples/vampire.js
import { duelOdds, parseFighter, Warrior, Weapon } from 'gargote';

/** Drinks half of the life that a bite takes. */
class Vampire extends Warrior {
  attack(target, dice) {
    const before = target.life;
    super.attack(target, dice);
    const drunk = Math.floor((before - target.life) / 2);
    this.life = Math.min(this.maxLife, this.life + drunk);
  }
}

const vampire = new Vampire(42, 42);
vampire.equip(new Weapon(1, 5, 0));

for (const kit of ['paladin', 'archmage']) {
  const { first } = duelOdds(vampire, parseFighter(kit));
  console.log(`${vampire.kind} beats ${kit}: ${(100 * first).toFixed(2)}%`);
}
