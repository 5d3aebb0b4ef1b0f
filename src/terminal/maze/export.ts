import { commandError } from '../../display/command-faults.js';
import { mazeToSvg } from '../../display/maze/svg.js';
import { writeMazeGrid } from '../../maze/files/grid.js';
import { writeMaze } from '../../maze/files/native.js';
import type { MazeEnds } from '../../maze/files/sketch.js';
import { solveMaze } from '../../maze/par/solve.js';
import { Exit, type ExitCode } from '../exit.js';
import { writeOutput } from '../files.js';
import type { Io } from '../io.js';
import type { MAZE_FORMATS } from './commands.js';
import { Shelf } from './shelf.js';

interface Options extends MazeEnds {
  format?: (typeof MAZE_FORMATS)[number];
  solution?: boolean;
  budget?: number;
  out?: string;
}

export async function run(io: Io, given: string, options: Options): Promise<ExitCode> {
  const file = options.out === '-' ? undefined : options.out;
  const format = options.format ?? (options.solution || /\.svg$/i.test(file ?? '') ? 'svg' : 'grid');
  if (options.solution && format !== 'svg') {
    throw commandError({ code: 'conflicting-options', first: '--solution', second: `--format ${format}` });
  }
  const { maze } = await new Shelf().open(given, options);
  const picture = (): string => {
    const keys = options.solution ? solveMaze(maze, io.work(options)).keys : undefined;
    // JSON never changes with the language.
    const language = io.json && file === undefined ? 'en' : io.words.language;
    return mazeToSvg(maze, { language, keys: keys ?? undefined });
  };
  const text = { grid: writeMazeGrid, maze: writeMaze, svg: picture }[format](maze);

  if (file !== undefined || !io.json) await writeOutput(io, file, text);
  if (io.json) io.print(JSON.stringify(file === undefined ? { format, text } : { format, file }));
  return Exit.yes;
}
