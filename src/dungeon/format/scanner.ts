import { decodeText } from '../../core/text.js';
import { KEYWORDS, type Keyword } from './keywords.js';

const LF = 10;
const CR = 13;
const SPACE = 32;
const ZERO = 48;
/** Any number this short is exact, and under the limit on amounts. */
const MOST_DIGITS = 15;

const CLEAN_LINES = (['ARC', 'MONSTER', 'BREWERY', 'DEAD'] as const).map((keyword) => ({
  keyword,
  opening: Uint8Array.from(`${keyword}:`, (letter) => letter.charCodeAt(0)),
  isRoom: KEYWORDS[keyword].map((role) => role === 'room'),
}));

/** Goes through a map's bytes line by line. Large maps are nearly all clean lines, which need no string. */
export class Scanner {
  /** The line last taken, from 1. */
  line = 0;
  /** The numbers of the last clean line. */
  readonly numbers = new Float64Array(3);
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  /** Takes the next line only if it is faultless, and written just as we would write it. */
  takeClean(rooms: number): Keyword | undefined {
    const { bytes, numbers } = this;
    let at = this.at;
    let form = 0;
    while (form < CLEAN_LINES.length && CLEAN_LINES[form].opening[0] !== bytes[at]) form++;
    if (form === CLEAN_LINES.length) return undefined;

    const { keyword, opening, isRoom } = CLEAN_LINES[form];
    for (let letter = 0; letter < opening.length; letter++) {
      if (bytes[at++] !== opening[letter]) return undefined;
    }
    for (let field = 0; field < isRoom.length; field++) {
      if (bytes[at++] !== SPACE) return undefined;
      const start = at;
      let number = 0;
      for (let digit = bytes[at] - ZERO; digit >= 0 && digit <= 9; digit = bytes[++at] - ZERO) {
        number = number * 10 + digit;
      }
      if (at === start || at - start > MOST_DIGITS) return undefined;
      if (isRoom[field] && (number < 1 || number > rooms)) return undefined;
      numbers[field] = number;
    }
    if (bytes[at] !== LF && bytes[at] !== CR) return undefined;
    this.endLine(at);
    return keyword;
  }

  /** Takes the next line, whatever it holds. */
  takeText(): string {
    const { bytes, at: start } = this;
    let end = start;
    while (end < bytes.length && bytes[end] !== LF && bytes[end] !== CR) end++;
    this.endLine(end);
    return decodeText(bytes.subarray(start, end));
  }

  private endLine(end: number): void {
    this.at = end + (this.bytes[end] === CR && this.bytes[end + 1] === LF ? 2 : 1);
    this.line++;
  }
}
