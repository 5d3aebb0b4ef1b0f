import { readFileSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { GargoteError, inFile } from '../core/errors.js';
import type { CommandFault } from '../display/command-faults.js';
import { printable } from '../display/escape.js';
import type { Io } from './io.js';

const SAME_CAUSE: Record<string, string> = { EPERM: 'EACCES', EDQUOT: 'ENOSPC', ERR_FS_FILE_TOO_LARGE: 'EFBIG' };

/** The system's complaint about a file, as our own error. */
export function fileError(code: 'cannot-read' | 'cannot-write', path: string, error: unknown): GargoteError {
  const cause = (error as NodeJS.ErrnoException).code ?? String(error);
  const fault: CommandFault = { code, cause: SAME_CAUSE[cause] ?? cause };
  return new GargoteError([fault], path);
}

/** Hands a file's bytes to a reader, and names the file in any error. `-` is standard input. */
export async function readInput<T>(path: string, read: (bytes: Uint8Array) => T): Promise<T> {
  let bytes: Uint8Array;
  try {
    bytes = path === '-' ? await (await import('node:stream/consumers')).buffer(process.stdin) : readFileSync(path);
  } catch (error) {
    throw fileError('cannot-read', path, error);
  }
  return inFile(path, () => read(bytes));
}

/** Writes a result to the file that `--out` names, or else to standard output. */
export async function writeOutput(io: Io, path: string | undefined, content: string): Promise<void> {
  if (path === undefined || path === '-') return io.write(content);
  const { writeWhole } = await import('./storage/write-whole.js');
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    // Renaming a new file into place would replace a device or a pipe, rather than write to it.
    if (old && !old.isFile()) writeFileSync(path, content);
    else writeWhole(old ? realpathSync(path) : path, content, old?.mode);
  } catch (error) {
    throw fileError('cannot-write', path, error);
  }
  io.note(io.words.command.written(printable(path)));
}
