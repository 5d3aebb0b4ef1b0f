import type { Hero, HeroClass } from '../expedition.js';
import { type WeaponName, weaponNamed } from './weapons.js';

const KITS: Record<HeroClass, { life: number; mana: number; weapon: WeaponName }> = {
  warrior: { life: 120, mana: 0, weapon: 'rapier' },
  berserk: { life: 110, mana: 0, weapon: 'hatchet' },
  paladin: { life: 70, mana: 0, weapon: 'cudgel' },
  mage: { life: 100, mana: 8, weapon: 'candle' },
  archmage: { life: 95, mana: 12, weapon: 'wand' },
};

export function heroOf(kind: HeroClass): Hero {
  const { life, mana, weapon } = KITS[kind];
  return { class: kind, life, maxLife: life, mana, maxMana: mana, weapon: weaponNamed(weapon) };
}
