import { en, type Words } from './en/index.js';
import { fr } from './fr/index.js';

export type { Words };

export const LANGUAGES = ['en', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

export function wordsIn(language: Language): Words {
  return language === 'fr' ? fr : en;
}

/** The language for a locale such as `fr_CA.UTF-8` or `fr-BE`. */
export function languageOf(locale: string): Language {
  return /^fr(?![a-z])/i.test(locale) ? 'fr' : 'en';
}
