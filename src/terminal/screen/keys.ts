import type { Key } from '../../display/controls.js';

const ESCAPE = '\x1b';
/** What follows the escape in a terminal's name for a key: its numbers, then a final sign. */
const SEQUENCE = /^(?:\[\[?|O)([0-?]*)[ -/]*([@-~])?/;

const BY_FINAL: Record<string, Key> = { A: 'up', B: 'down', C: 'right', D: 'left', H: 'home', F: 'end' };
const BY_NUMBER: Record<string, Key> = { 1: 'home', 7: 'home', 4: 'end', 8: 'end' };
const CONTROLS: Record<string, Key> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  ' ': 'space',
  '\b': 'backspace',
  '\x7f': 'backspace',
  [ESCAPE]: 'escape',
};

export interface Decoded {
  readonly key: Key;
  readonly length: number;
  /** More text could make it another key: a lone escape may be the start of an arrow. */
  readonly isPartial?: boolean;
}

/** The first key in what a terminal sent. */
export function decodeKey(text: string): Decoded {
  const [first] = text;
  if (first !== ESCAPE || text.length === 1 || text[1] === ESCAPE) {
    const control = first < ' ' ? `ctrl-${String.fromCharCode(first.charCodeAt(0) + 96)}` : undefined;
    return { key: CONTROLS[first] ?? control ?? first.toLowerCase(), length: first.length, isPartial: text === ESCAPE };
  }
  const sequence = SEQUENCE.exec(text.slice(1));
  // Alt and a letter.
  if (!sequence) return { key: 'unknown', length: 2 };

  const [whole, numbers, final] = sequence;
  const [number, modifier] = numbers.split(';');
  const name = whole.startsWith('[[') ? undefined : final === '~' ? BY_NUMBER[number] : BY_FINAL[final];
  const key = name === undefined ? 'unknown' : modifier ? `shift-${name}` : name;
  return { key, length: 1 + whole.length, isPartial: final === undefined };
}

/** In line mode an arrow arrives as its code, which would otherwise cost three wrong moves. */
export function arrowsAsLetters(line: string): string {
  return line.replace(new RegExp(`${ESCAPE}[[O]([A-D])`, 'g'), (_, final) => 'zsdq'['ABCD'.indexOf(final)]);
}
