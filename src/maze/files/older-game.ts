import { seededDice } from '../../core/dice.js';
import { decodeText, excerpt } from '../../core/text.js';
import { mazeError } from '../faults.js';
import { scatterMonsters } from '../generate/scatter.js';
import { BONUS, checkSize, EXIT, FLOOR, type Maze, PENALTY, WALL } from '../maze.js';
import { mazeFingerprint } from './grid.js';
import { type Line, type MazeEnds, Sketch } from './sketch.js';

const ENTRY = '-2';
const TILES = new Map(Object.entries({ '-1': WALL, '-3': EXIT, 0: FLOOR, 1: BONUS, 2: PENALTY }));
const HEADING = ['level', 'rows', 'cols'] as const;

/** A grid may start with its size too, but has no row of numbers after it. */
export function isCfg(lines: readonly Line[]): boolean {
  const numeric = ({ text }: Line): boolean => /^\s*-?\d/.test(text);
  return lines.slice(0, 4).filter(numeric).length >= 3;
}

export function readCfg(lines: readonly Line[], ends: MazeEnds): Maze {
  const heading = HEADING.map((_, index) => lines[index].text.trim());
  const faults = HEADING.flatMap((field, index) =>
    (field === 'level' ? /^[12]$/ : /^[1-9]\d*$/).test(heading[index])
      ? []
      : [{ code: 'bad-cfg-heading' as const, line: lines[index].line, field, value: excerpt(heading[index]) }],
  );
  if (faults.length > 0) throw mazeError(...faults);
  const [level, rows, cols] = heading.map(Number);
  checkSize(rows, cols);

  const body = lines.slice(HEADING.length);
  const sketch = new Sketch(body.length, cols);
  if (body.length !== rows) sketch.refuse({ code: 'wrong-row-count', found: body.length, expected: rows });
  body.forEach(({ text, line }, row) => {
    const values = text.trim().replaceAll('−', '-').split(/\s+/);
    if (values.length !== cols) sketch.refuse({ code: 'uneven-row', line, found: values.length, expected: cols });
    values.slice(0, cols).forEach((value, col) => {
      const tile = TILES.get(value);
      if (tile !== undefined) sketch.tiles[row * cols + col] = tile;
      else if (value === ENTRY) sketch.markStart(row * cols + col, line, col + 1);
      else sketch.refuse({ code: 'bad-cfg-tile', line, value: excerpt(value), column: col + 1 });
    });
  });

  const maze = sketch.finish(ends, { level });
  if (level === 1) return maze;
  // The older game stores no monsters, so the content places them: the same file is always the same maze.
  return { ...maze, monsters: scatterMonsters(maze, maze.start, seededDice(`places ${mazeFingerprint(maze)}`)) };
}

/** A score of the older game. It comes with no moves, so nothing can check it. */
export interface OlderScore {
  name: string;
  score: number;
}

const [COUNT_BYTES, SCORE_BYTES, NAME_BYTES] = [4, 4, 20];
const ENTRY_BYTES = SCORE_BYTES + NAME_BYTES;

/** Reads the bytes of one of the older game's `.score` files, in the file's order. */
export function parseOlderScores(bytes: Uint8Array): OlderScore[] {
  if (!(bytes instanceof Uint8Array)) throw mazeError({ code: 'bad-score-file', bytes: 0 });
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const count = bytes.length < COUNT_BYTES ? 0 : view.getUint32(0, true);
  if (bytes.length !== COUNT_BYTES + count * ENTRY_BYTES)
    throw mazeError({ code: 'bad-score-file', bytes: bytes.length });
  return Array.from({ length: count }, (_, index) => {
    const at = COUNT_BYTES + index * ENTRY_BYTES;
    const field = bytes.subarray(at + SCORE_BYTES, at + ENTRY_BYTES);
    const name = decodeText(field.includes(0) ? field.subarray(0, field.indexOf(0)) : field);
    return { name, score: view.getInt32(at, true) };
  });
}
