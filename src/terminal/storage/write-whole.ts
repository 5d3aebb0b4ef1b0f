import { randomUUID } from 'node:crypto';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/**
 * Replaces a file all at once, or not at all.
 * Not write-file-atomic: on a disk that fills up, it takes a short write for a whole one, and renames it into place.
 */
export function writeWhole(path: string, text: string, mode?: number): void {
  const draft = join(dirname(path), `.${randomUUID()}.draft`);
  try {
    writeFileSync(draft, Buffer.from(text), { flush: true, mode });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
