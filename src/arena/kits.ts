import { Character } from './character.js';
import { Archmage, Mage } from './mages.js';
import { Berserk, Paladin, Warrior } from './warriors.js';

/** The classes that the kits are balanced among. A plain character is only a sparring partner. */
export const HERO_CLASSES = ['warrior', 'berserk', 'paladin', 'mage', 'archmage'] as const;
export const CLASS_NAMES = ['character', ...HERO_CLASSES] as const;
export type ClassName = (typeof CLASS_NAMES)[number];

type FighterClass = new (life: number, maxLife: number, mana: number, maxMana: number) => Character;

export const CLASSES: Record<ClassName, FighterClass> = {
  character: Character,
  warrior: Warrior,
  berserk: Berserk,
  paladin: Paladin,
  mage: Mage,
  archmage: Archmage,
};

export interface Kit {
  readonly life: number;
  /** Only for the classes that have any. */
  readonly mana?: number;
  readonly weight: number;
  readonly physical: number;
  readonly magic: number;
}

/** What a description leaves out. docs/arena.md says how they were chosen. */
export const KITS: Record<ClassName, Kit> = {
  character: { life: 40, weight: 0, physical: 0, magic: 0 },
  warrior: { life: 48, weight: 3, physical: 7, magic: 0 },
  berserk: { life: 44, weight: 5, physical: 6, magic: 0 },
  paladin: { life: 32, weight: 4, physical: 5, magic: 0 },
  mage: { life: 36, mana: 6, weight: 2, physical: 0, magic: 9 },
  archmage: { life: 36, mana: 6, weight: 1, physical: 0, magic: 8 },
};
