import { errorsOf } from '../core/errors.js';

export type Side = 'rows' | 'cols';
export type End = 'start' | 'exit';

export type MazeFault =
  | { code: 'bad-maze-size'; side: Side; value: string; nearest: number; least: number; most: number }
  | { code: 'maze-too-large'; rows: number; cols: number; most: number }
  | { code: 'no-maze-seed' }
  | { code: 'not-a-maze' }
  | { code: 'not-a-maze-state' }
  | { code: 'maze-game-over' }
  | { code: 'empty-maze' }
  | { code: 'unknown-tile'; sign: string; column: number }
  | { code: 'uneven-row'; found: number; expected: number }
  | { code: 'wrong-row-count'; found: number; expected: number }
  | { code: 'second-start'; column: number }
  | { code: 'missing-end'; end: End; gaps: number }
  | { code: 'bad-position'; end: End; value: string; rows: number; cols: number }
  | { code: 'position-taken'; end: End; row: number; col: number }
  | { code: 'bad-maze-heading'; text: string }
  | { code: 'bad-wall-drawing'; sign: string; column: number }
  | { code: 'unfinished-drawing' }
  | { code: 'bad-cfg-heading'; field: 'level' | Side; value: string }
  | { code: 'bad-cfg-tile'; value: string; column: number }
  | { code: 'bad-score-file'; bytes: number };

export const mazeError = errorsOf<MazeFault>();
