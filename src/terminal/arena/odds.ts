import type { Pair } from '../../arena/copy.js';
import { SIDES, type Side } from '../../arena/duel.js';
import { parseFighter } from '../../arena/notation.js';
import type { Odds } from '../../arena/odds/ledger.js';
import { duelOdds } from '../../arena/odds/odds.js';
import { lifeBands } from '../../display/arena/life-bands.js';
import { chanceText, sideNames } from '../../display/arena/telling.js';
import { printable } from '../../display/escape.js';
import { Exit, type ExitCode } from '../exit.js';
import type { Io } from '../io.js';
import { table } from '../table.js';
import { bar, inColourOf } from './bars.js';

const MOST_BANDS = 8;
const BAR_WIDTH = 30;

export async function run(io: Io, first: string, second: string, options: { budget?: number }): Promise<ExitCode> {
  const pair: Pair = [parseFighter(first), parseFighter(second)];
  const odds = duelOdds(...pair, io.work(options));
  await io.answer(odds, () => describe(io, pair, odds));
  return Exit.yes;
}

async function describe(io: Io, pair: Pair, odds: Odds): Promise<string> {
  const { paint, words } = io;
  const names = sideNames(pair, words);
  const chances = SIDES.map((side, at) => [
    inColourOf(io, side, names[side]),
    paint.bold(chanceText(odds[side], odds.error, words, 4)),
    paint.dim(printable(`${pair[at]}`)),
  ]);
  const notes = [
    words.arena.odds.length(names.first, odds.expectedTurns ?? 0),
    odds.error === 0 ? words.arena.odds.exact : words.arena.odds.bound(Math.ceil(Math.log10(odds.error))),
  ];
  const charts = SIDES.filter((side) => odds[side] > 0).map(
    async (side) => `${words.arena.odds.lifeLeft(names[side])}\n${await lifeChart(io, odds, side)}`,
  );
  return [await table(chances, ['left', 'right', 'left']), notes.join('\n'), ...(await Promise.all(charts))].join(
    '\n\n',
  );
}

/** Each band's share of that side's wins. */
function lifeChart(io: Io, odds: Odds, side: Side): Promise<string> {
  const { number } = io.words.grammar;
  const bands = lifeBands(odds[`${side}Life`], MOST_BANDS);
  const total = bands.reduce((sum, { chance }) => sum + chance, 0);
  const tallest = Math.max(...bands.map(({ chance }) => chance));
  const rows = bands.map(({ from, to, chance }) => [
    `  ${from === to ? number(from) : `${number(from)}–${number(to)}`}`,
    chanceText(chance / total, 0, io.words),
    inColourOf(io, side, bar(chance / tallest, BAR_WIDTH)),
  ]);
  return table(rows, ['right', 'right', 'left']);
}
