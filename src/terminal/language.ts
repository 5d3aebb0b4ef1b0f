import { type Language, languageOf } from '../display/words/index.js';

/** `--lang`, else the locale. It is needed before the arguments are parsed, to word the help and the errors. */
export function chooseLanguage(args: readonly string[]): Language {
  const at = args.findLastIndex((arg) => arg === '--lang' || arg.startsWith('--lang='));
  const asked = at < 0 ? undefined : (args[at].split('=')[1] ?? args[at + 1]);
  return languageOf(asked ?? systemLocale());
}

function systemLocale(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = LC_ALL || LC_MESSAGES || LANG;
  return locale || (process.platform === 'linux' ? 'en' : Intl.DateTimeFormat().resolvedOptions().locale);
}
