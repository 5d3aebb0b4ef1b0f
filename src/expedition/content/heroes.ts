import type { Hero, HeroClass } from '../expedition.js';
import { type WeaponName, weaponNamed } from './weapons.js';

const KITS: Record<HeroClass, { life: number; mana: number; weapon: WeaponName }> = {
  warrior: { life: 120, mana: 0, weapon: 'rapier' },
  berserk: { life: 100, mana: 0, weapon: 'hatchet' },
  paladin: { life: 75, mana: 0, weapon: 'cudgel' },
  mage: { life: 100, mana: 10, weapon: 'candle' },
  archmage: { life: 100, mana: 14, weapon: 'wand' },
};

export function heroOf(kind: HeroClass): Hero {
  const { life, mana, weapon } = KITS[kind];
  return { class: kind, life, maxLife: life, mana, maxMana: mana, weapon: weaponNamed(weapon) };
}
