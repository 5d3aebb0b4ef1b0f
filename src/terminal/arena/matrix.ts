import { type Matrix, oddsMatrix } from '../../arena/balance.js';
import { parseFighter } from '../../arena/notation.js';
import { HERO_CLASSES } from '../../arena/vocabulary.js';
import { matrixChart } from '../../display/arena/matrix-chart.js';
import { fighterNames, roughChance } from '../../display/arena/telling.js';
import { type CsvCell, printable } from '../../display/escape.js';
import type { ExitCode } from '../exit.js';
import type { Io } from '../io.js';
import { type Alignment, table } from '../table.js';
import { deliver, type ReportOptions, toNinePlaces } from './report.js';

export function run(io: Io, given: string[], options: ReportOptions): Promise<ExitCode> {
  const fighters = (given.length > 0 ? given : HERO_CLASSES).map(parseFighter);
  const names = fighterNames(fighters, io.words);
  return deliver(io, options, () => {
    const matrix = oddsMatrix(fighters, io.work(options));
    return {
      value: matrix,
      text: () => describe(io, matrix, names),
      csv: () => csvRows(matrix),
      svg: () => matrixChart(matrix, names, io.words),
    };
  });
}

async function describe({ paint, words }: Io, matrix: Matrix, names: readonly string[]): Promise<string> {
  const text = words.arena.matrix;
  const pairings = names.map((name, a) => [
    name,
    ...names.map((_, b) =>
      [matrix.first, matrix.second].map((chances) => roughChance(chances[a][b], matrix.error).padStart(3)).join(' / '),
    ),
  ]);
  const standings = matrix.fighters.map(({ strikingFirst, strikingSecond, field, initiative }, a) => [
    names[a],
    words.grammar.percent(strikingFirst, 1),
    words.grammar.percent(strikingSecond, 1),
    paint.bold(words.grammar.percent(field, 1)),
    text.points(initiative),
  ]);
  const titled = async (title: string, heading: readonly string[], rows: string[][]): Promise<string> => {
    const alignments: Alignment[] = ['left', ...heading.map((): Alignment => 'right')];
    return `${title}\n\n${await table([['', ...heading], ...rows], alignments)}`;
  };
  const lineUp = matrix.fighters.map(({ fighter }, a) => [names[a], paint.dim(printable(fighter))]);
  return [
    await table(lineUp, ['left', 'left']),
    await titled(`${paint.bold(text.title)}\n${text.legend}`, names, pairings),
    await titled(paint.bold(text.againstField), [text.first, text.second, text.mean, text.initiative], standings),
  ].join('\n\n');
}

/** A row a pairing, which is what a pivot table wants. */
function csvRows({ fighters, first, second }: Matrix): CsvCell[][] {
  const rows = fighters.flatMap(({ fighter }, a) =>
    fighters.map((opponent, b) => {
      const chances = [first[a][b], second[a][b], (first[a][b] + second[a][b]) / 2, first[a][b] - second[a][b]];
      return [fighter, opponent.fighter, ...chances.map(toNinePlaces)];
    }),
  );
  return [['fighter', 'opponent', 'strikingFirst', 'strikingSecond', 'mean', 'initiative'], ...rows];
}
