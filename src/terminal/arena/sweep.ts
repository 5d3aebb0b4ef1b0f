import { oddsSweep, type Sweep } from '../../arena/balance.js';
import { parseDescription } from '../../arena/notation.js';
import { parseVariation, varied } from '../../arena/variation.js';
import { evenSentence, sweepChart } from '../../display/arena/sweep-chart.js';
import { chanceText, type Names, sideNames } from '../../display/arena/telling.js';
import type { ExitCode } from '../exit.js';
import type { Io } from '../io.js';
import { table } from '../table.js';
import { bar, inColourOf } from './bars.js';
import { deliver, type ReportOptions, toNinePlaces } from './report.js';

const BAR_WIDTH = 20;

export function run(
  io: Io,
  first: string,
  second: string,
  options: ReportOptions & { vary: string },
): Promise<ExitCode> {
  const descriptions = [first, second].map(parseDescription);
  const variation = parseVariation(options.vary);
  const names = sideNames(varied(descriptions, variation, variation.values[0]), io.words);
  const setting = `${variation.side}.${variation.key}`;
  const axis = io.words.arena.sweep.axis(names[variation.side], io.words.arena.keys[variation.key]);
  return deliver(io, options, () => {
    const sweep = oddsSweep(variation.values, (value) => varied(descriptions, variation, value), io.work(options));
    return {
      value: sweep,
      text: () => describe(io, sweep, setting, names),
      csv: () => [
        [setting, 'first', 'second', 'expectedTurns'],
        ...sweep.points.map((point) =>
          [point.value, point.first, point.second, point.expectedTurns ?? 0].map(toNinePlaces),
        ),
      ],
      svg: () => sweepChart(sweep, { setting, axis }, names, io.words),
    };
  });
}

async function describe(io: Io, sweep: Sweep, setting: string, names: Names): Promise<string> {
  const { paint, words } = io;
  const text = words.arena.sweep;
  const rows = sweep.points.map(({ value, first, second, error, expectedTurns }) => {
    const cells = [
      `${value === sweep.even ? '→ ' : ''}${words.grammar.number(value)}`,
      words.grammar.decimal(expectedTurns ?? 0, 1),
      chanceText(second, error, words),
      chanceText(first, error, words),
      inColourOf(io, 'first', bar(first < 0.001 ? 0 : first, BAR_WIDTH)),
    ];
    return value === sweep.even ? cells.map(paint.bold) : cells;
  });
  const heading = [setting, text.turns, text.wins(names.second), text.wins(names.first)];
  const isOneSided = (['first', 'second'] as const).some((side) => sweep.points.every((point) => point[side] > 0.5));
  return [
    paint.bold(text.title(names.first, names.second)),
    await table([heading, ...rows], ['right', 'right', 'right', 'right', 'left']),
    evenSentence(sweep, setting, names, words) + (isOneSided ? `\n${text.oneSided}` : ''),
  ].join('\n\n');
}
