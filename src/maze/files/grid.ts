import { fingerprint } from '../../core/hash.js';
import { decodeText } from '../../core/text.js';
import { BONUS, checkMaze, EXIT, FLOOR, type Maze, PENALTY, perMaze, WALL } from '../maze.js';
import { GHOST, OGRE } from '../monsters.js';
import { type Line, Sketch } from './sketch.js';

const [START, GHOST_MARK, OGRE_MARK, UNKNOWN] = [5, 6, 7, 8];

/** The first sign of each is the one that is written. */
const SIGNS: [number, string][] = [
  [WALL, '#'],
  [FLOOR, '. \u00a0'],
  [BONUS, '$'],
  [PENALTY, '!'],
  [EXIT, 'EB'],
  [START, 'SA'],
  [GHOST_MARK, 'g'],
  [OGRE_MARK, 'o'],
];
const WRITTEN = new Uint8Array(SIGNS.length);
const MEANINGS = new Uint8Array(256).fill(UNKNOWN);
for (const [meaning, signs] of SIGNS) {
  WRITTEN[meaning] = signs.charCodeAt(0);
  for (const sign of signs) MEANINGS[sign.charCodeAt(0)] = meaning;
}

function gridBytes(maze: Maze): Uint8Array {
  checkMaze(maze);
  const { rows, cols, tiles, start, monsters } = maze;
  const bytes = new Uint8Array(rows * (cols + 1)).fill('\n'.charCodeAt(0));
  for (let row = 0; row < rows; row++) {
    for (let place = row * cols; place < (row + 1) * cols; place++) bytes[place + row] = WRITTEN[tiles[place]];
  }
  const mark = (place: number, meaning: number): void => {
    bytes[place + Math.floor(place / cols)] = WRITTEN[meaning];
  };
  mark(start, START);
  for (const [index, place] of monsters.places.entries()) {
    mark(place, monsters.kinds[index] === GHOST ? GHOST_MARK : OGRE_MARK);
  }
  return bytes;
}

/** A maze as a plain grid of `#`, `.`, `S`, `E`, `$`, `!`, `g` and `o`. It reads back as the same maze. */
export function writeMazeGrid(maze: Maze): string {
  return decodeText(gridBytes(maze));
}

export function gridRows(maze: Maze): string[] {
  return writeMazeGrid(maze).trimEnd().split('\n');
}

/** Names a maze by its content alone. */
export const mazeFingerprint: (maze: Maze) => string = perMaze((maze) => fingerprint(gridBytes(maze)));

export function readGridRows(rows: readonly string[]): Maze {
  return sketchGrid(rows.map((text, index) => ({ text, line: index + 1 }))).finish();
}

/** `cols` is given when the file states it. `indent` is what was cut from each line, for the columns of faults. */
export function sketchGrid(lines: readonly Line[], cols?: number, indent = 0): Sketch {
  // Where floor is drawn with spaces, editors trim it from the ends of lines. Elsewhere a short row is a slip.
  const trimmed = cols === undefined && drawsFloorWithSpaces(lines);
  const widths = lines.map(({ text }) => text.length);
  const sketch = new Sketch(
    lines.length,
    cols ?? (trimmed ? widths.reduce((a, b) => Math.max(a, b)) : commonest(widths)),
  );
  const { tiles } = sketch;

  lines.forEach(({ text, line }, row) => {
    const first = row * sketch.cols;
    if (trimmed) tiles.fill(FLOOR, first + text.length, first + sketch.cols);
    else if (text.length !== sketch.cols) {
      sketch.refuse({ code: 'uneven-row', line, found: text.length, expected: sketch.cols });
    }
    const width = Math.min(text.length, sketch.cols);
    let reported = '';
    for (let col = 0; col < width; col++) {
      const meaning = MEANINGS[text.charCodeAt(col)] ?? UNKNOWN;
      if (meaning < START) tiles[first + col] = meaning;
      else if (meaning === START) sketch.markStart(first + col, line, indent + col + 1);
      else if (meaning !== UNKNOWN) sketch.addMonster(first + col, meaning === GHOST_MARK ? GHOST : OGRE);
      else if (!reported.includes(text[col])) {
        const [sign] = text.slice(col, col + 2);
        reported += sign;
        sketch.refuse({ code: 'unknown-tile', line, sign, column: indent + col + 1 });
      }
    }
  });
  return sketch;
}

function drawsFloorWithSpaces(lines: readonly Line[]): boolean {
  const uses = (sign: string): boolean => lines.some(({ text }) => text.includes(sign));
  return lines.length > 0 && (uses(' ') || !uses('.'));
}

function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  let best = 0;
  for (const value of values) {
    counts.set(value, (counts.get(value) ?? 0) + 1);
    if ((counts.get(value) ?? 0) > (counts.get(best) ?? 0)) best = value;
  }
  return best;
}
