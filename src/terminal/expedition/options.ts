import { commandError } from '../../display/command-faults.js';
import { dailySeed } from '../../expedition/code.js';
import type { HeroClass } from '../../expedition/expedition.js';
import type { PlayOptions } from '../play/dialogue.js';

export interface ExpeditionOptions extends PlayOptions {
  class?: HeroClass;
  seed?: string;
  daily?: boolean;
  resume?: boolean;
}

export function givenSeed({ seed, daily }: ExpeditionOptions): string | undefined {
  return daily ? dailySeed(new Date()) : seed;
}

/** The group declares these options for playing, which can do without them. */
export function required<T>(name: string, value: T | undefined): T {
  if (value === undefined) throw commandError({ code: 'missing-option', name });
  return value;
}
