import type { Language } from '../display/words/language.js';
import { writeOutput } from './files.js';
import type { Io } from './io.js';

/** How an `export` command ends. With `--json` it prints the file's name, or else the text, unless that is JSON itself. */
export async function exportAs(
  io: Io,
  format: string,
  out: string | undefined,
  write: (language: Language) => string | Promise<string>,
): Promise<void> {
  const file = out === '-' ? undefined : out;
  if (io.json && file === undefined) {
    // JSON never changes with the language.
    const text = await write('en');
    io.write(format === 'json' ? text : `${JSON.stringify({ format, text })}\n`);
    return;
  }
  await writeOutput(io, file, await write(io.words.language));
  if (io.json) io.print(JSON.stringify({ format, file }));
}
