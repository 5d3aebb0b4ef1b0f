// `npm run bench` runs every suite; `npm run bench -- maze arena` runs those named.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const suites = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.bench.ts'))
  .map((file) => file.replace('.bench.ts', ''));
const asked = process.argv.length > 2 ? process.argv.slice(2) : suites;

if (asked.every((name) => suites.includes(name))) {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
  for (const name of asked) await import(`./${name}.bench.js`);
} else {
  console.error(`The suites are: ${suites.join(', ')}.`);
  process.exitCode = 2;
}
