import { en, type Words } from './en/index.js';
import { fr } from './fr/index.js';
import type { Language } from './language.js';

export * from './language.js';
export type { Words };

export function wordsIn(language: Language): Words {
  return language === 'fr' ? fr : en;
}
