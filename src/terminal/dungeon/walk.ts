import { walkSentence } from '../../display/dungeon/report.js';
import { parseRoute } from '../../dungeon/route.js';
import { summarise, traceRoute } from '../../dungeon/walk.js';
import { Exit, type ExitCode } from '../exit.js';
import { readInput } from '../files.js';
import type { Io } from '../io.js';
import { readMap } from './read-map.js';
import { routeTable } from './route-table.js';

export async function run(
  io: Io,
  path: string,
  options: { life: number; route: string; full?: boolean },
): Promise<ExitCode> {
  const dungeon = await readMap(io, path);
  const route = options.route === '-' ? await readInput('-', parseRoute) : parseRoute(options.route);
  const trace = traceRoute(dungeon, options.life, route);
  const walk = summarise(trace);
  await io.answer(walk, async () => {
    const table = await routeTable(io, dungeon, trace.stages, options.full);
    return `${io.paint.bold(walkSentence(walk, dungeon, io.words))}\n\n${table}`;
  });
  return walk.outcome === 'alive' ? Exit.yes : Exit.no;
}
