// A maze as a link carries it: `#/maze?seed=x&rows=11&cols=25&level=1&algorithm=kruskal`.
import { oneOf, typedNumber } from '../../../core/checks.js';
import { webError } from '../../../display/web-faults.js';
import { MAZE_ALGORITHMS } from '../../../maze/generate/carve.js';
import { type GenerateMazeOptions, USUAL_MAZE } from '../../../maze/generate/generate.js';
import type { Maze } from '../../../maze/maze.js';

/** One save of a maze this large is about all that a browser's storage holds. */
export const LONGEST_SIDE_HERE = 2001;

export type MazeOrder = Required<GenerateMazeOptions> & { seed: string };

export function orderIn(query: URLSearchParams): MazeOrder {
  const seed = query.get('seed');
  if (seed === null) throw webError({ code: 'bad-link' });
  const number = (name: 'rows' | 'cols' | 'level', most: number): number =>
    typedNumber(name, query.get(name) ?? String(USUAL_MAZE[name]), 1, most);
  return {
    seed,
    rows: number('rows', LONGEST_SIDE_HERE),
    cols: number('cols', LONGEST_SIDE_HERE),
    level: number('level', 2),
    algorithm: oneOf('algorithm', query.get('algorithm') ?? USUAL_MAZE.algorithm, MAZE_ALGORITHMS),
  };
}

/** Nothing for a maze that has no seed. */
export function queryFor({ rows, cols, labels }: Maze): Record<string, string> | undefined {
  const { seed, level = USUAL_MAZE.level, algorithm = USUAL_MAZE.algorithm } = labels;
  return seed === undefined ? undefined : { seed, rows: `${rows}`, cols: `${cols}`, level: `${level}`, algorithm };
}
