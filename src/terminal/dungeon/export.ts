import { extname } from 'node:path';
import { dungeonToDot } from '../../display/dungeon/dot.js';
import type { PictureOptions } from '../../display/dungeon/drawing.js';
import { dungeonToSvg } from '../../display/dungeon/svg.js';
import type { Dungeon } from '../../dungeon/dungeon.js';
import { writeDungeon, writeDungeonJson } from '../../dungeon/format/write.js';
import { Exit, type ExitCode } from '../exit.js';
import { writeOutput } from '../files.js';
import type { Io } from '../io.js';
import { FORMATS } from './commands.js';
import { readMap } from './read-map.js';

type Format = (typeof FORMATS)[number];

const WRITERS: Record<Format, (dungeon: Dungeon, options: PictureOptions) => string | Promise<string>> = {
  guild: writeDungeon,
  json: writeDungeonJson,
  dot: dungeonToDot,
  svg: dungeonToSvg,
};

export async function run(
  io: Io,
  path: string,
  options: PictureOptions & { format?: Format; out?: string },
): Promise<ExitCode> {
  const { out } = options;
  const byName = FORMATS.find((format) => extname(out ?? '').toLowerCase() === `.${format}`);
  const format = options.format ?? byName ?? (io.json ? 'json' : 'guild');
  const dungeon = await readMap(io, path);
  const isToFile = out !== undefined && out !== '-';
  // JSON never changes with the language.
  const language = io.json && !isToFile ? 'en' : io.words.language;
  const text = await WRITERS[format](dungeon, { ...options, ...io.work(options), language });

  if (isToFile || !io.json || format === 'json') await writeOutput(io, out, text);
  if (io.json && (isToFile || format !== 'json'))
    io.print(JSON.stringify(isToFile ? { format, file: out } : { format, text }));
  return Exit.yes;
}
