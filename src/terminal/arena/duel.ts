import { parseFighter } from '../../arena/notation.js';
import { commandError } from '../../display/command-faults.js';
import type { ExitCode } from '../exit.js';
import type { Io } from '../io.js';
import { type DuelOptions, tellDuel } from './tell.js';

export async function run(
  io: Io,
  first: string | undefined,
  second: string | undefined,
  options: DuelOptions,
): Promise<ExitCode> {
  if (first === undefined) throw commandError({ code: 'missing-argument', name: 'first' });
  if (second === undefined) throw commandError({ code: 'missing-argument', name: 'second' });
  return tellDuel(io, [parseFighter(first), parseFighter(second)], options);
}
