import picocolors from 'picocolors';
import type { BudgetOptions } from '../core/budget.js';
import { freshSeed } from '../core/unseeded-dice.js';
import type { Words } from '../display/words/index.js';
import { clearProgress, progressReporter } from './progress.js';

/** How a command speaks: results on standard output, everything else on standard error. */
export class Io {
  readonly hasColour = process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  /** Leaves text as it is where there is no colour. */
  readonly paint = picocolors.createColors(this.hasColour);

  constructor(
    readonly words: Words,
    readonly json: boolean,
  ) {}

  /** The result: `value` under `--json`, and otherwise the text for people. */
  async answer(value: unknown, forPeople: () => string | Promise<string>): Promise<void> {
    this.print(this.json ? JSON.stringify(value) : await forPeople());
  }

  print(line = ''): void {
    this.write(`${line}\n`);
  }

  write(text: string): void {
    clearProgress();
    process.stdout.write(text);
  }

  note(line: string): void {
    clearProgress();
    process.stderr.write(`${line}\n`);
  }

  warn(line: string): void {
    this.note(this.words.command.warning(line));
  }

  /** The seed that was given, or a new one, which is announced. */
  seed(given: string | undefined): string {
    if (given !== undefined) return given;
    const seed = freshSeed();
    this.note(this.words.core.seed(seed));
    return seed;
  }

  /** What to hand a search, so that it keeps to `--budget` and shows its progress. */
  work({ budget }: { budget?: number }): BudgetOptions {
    return { budget, onProgress: progressReporter(this.words) };
  }
}
