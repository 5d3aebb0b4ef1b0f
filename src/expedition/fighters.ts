// The hero and the monsters, as the arena's fighters.
import type { Character } from '../arena/character.js';
import { CLASSES } from '../arena/kits.js';
import { Weapon } from '../arena/weapon.js';
import type { Hero, Menu, Monster, NamedWeapon } from './expedition.js';

export function heroFighter({ class: kind, life, maxLife, mana, maxMana, weapon }: Hero): Character {
  const fighter = new CLASSES[kind](life, maxLife, mana, maxMana);
  fighter.equip(new Weapon(weapon.weight, weapon.physical, weapon.magic));
  return fighter;
}

export function monsterFighter({ class: kind, life, mana, power }: Monster): Character {
  const fighter = new CLASSES[kind](life, life, mana, mana);
  fighter.equip(new Weapon(0, power, power));
  return fighter;
}

/** What the hero's blow deals with that weapon, at full life and mana. */
export function blowWith(hero: Hero, weapon: NamedWeapon): number {
  return heroFighter({ ...hero, life: hero.maxLife, mana: hero.maxMana, weapon }).damage();
}

/** The life that a step onto rough ground costs. */
export function roughCost({ weight }: NamedWeapon): number {
  return 2 + weight;
}

/** The hero after entering a tavern that many times. */
export function fed(hero: Hero, menu: Menu, times = 1): Hero {
  const life = Math.min(hero.maxLife, hero.life + times * menu.life);
  return { ...hero, life, mana: Math.min(hero.maxMana, hero.mana + times * menu.mana) };
}

/** How many more entries would still restore something. */
export function lapsToFill(hero: Omit<Hero, 'class' | 'weapon'>, menu: Menu): number {
  return Math.ceil(Math.max((hero.maxLife - hero.life) / menu.life, (hero.maxMana - hero.mana) / menu.mana));
}
