import { wholeNumber } from '../core/checks.js';

/** The most that a fighter's or a weapon's number may be. */
export const LARGEST = 10 ** 15;

/** What a fighter holds. Warriors use its physical damage, and mages its magic. Weight plays no part in a duel. */
export class Weapon {
  readonly weight: number;
  readonly physical: number;
  readonly magic: number;

  constructor(weight: number, physical: number, magic: number) {
    this.weight = wholeNumber('weight', weight, 0, LARGEST);
    this.physical = wholeNumber('physical', physical, 0, LARGEST);
    this.magic = wholeNumber('magic', magic, 0, LARGEST);
  }

  toString(): string {
    return `weight=${this.weight},physical=${this.physical},magic=${this.magic}`;
  }
}
