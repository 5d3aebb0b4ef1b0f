import { Weapon } from './weapon.js';

/** What two players may pick from, besides their kit's own weapon. */
export const RACK = {
  dagger: new Weapon(1, 4, 0),
  sword: new Weapon(3, 7, 0),
  hammer: new Weapon(8, 9, 0),
  runeblade: new Weapon(4, 6, 6),
  wand: new Weapon(1, 0, 7),
  staff: new Weapon(2, 2, 10),
} as const;

export type RackName = keyof typeof RACK;
