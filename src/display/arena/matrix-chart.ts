import type { Matrix } from '../../arena/balance.js';
import type { Words } from '../words/index.js';
import { AHEAD, BEHIND, chart, FAINT_INK, label, MARGIN, RULE, shape, textWidth } from './chart.js';
import { chanceText, roughChance } from './telling.js';

const TOP = 100;
const ROW = 54;
const GAP = 16;
const CENTRED = { 'text-anchor': 'middle' };

/** A heat map of the pairings, each with its mean over who strikes first, then the two chances that make it. */
export function matrixChart(matrix: Matrix, names: readonly string[], words: Words): string {
  const text = words.arena.matrix;
  const widest = Math.max(...names.map(textWidth));
  const left = MARGIN + widest + 12;
  const column = Math.max(88, widest + 12);
  const fieldLeft = left + names.length * column + GAP;
  const fieldWidth = textWidth(text.againstField);

  const cell = (x: number, y: number, width: number, first: number, second: number): string[] => {
    const mean = (first + second) / 2;
    const box = { x: x + 1, y: y + 1, width: width - 2, height: ROW - 2, rx: 4 };
    const both = [first, second].map((chance) => roughChance(chance, matrix.error)).join(' / ');
    return [
      shape('rect', {
        ...box,
        fill: mean > 0.5 ? AHEAD : BEHIND,
        'fill-opacity': 0.75 * Math.sqrt(2 * Math.abs(mean - 0.5)),
        stroke: RULE,
      }),
      label(x + width / 2, y + 24, chanceText(mean, Number.isInteger(mean) ? 0 : matrix.error, words), {
        ...CENTRED,
        'font-weight': 'bold',
      }),
      label(x + width / 2, y + 42, both, { ...CENTRED, 'font-size': 11 }),
    ];
  };

  const body = names.flatMap((name, a) => {
    const y = TOP + a * ROW;
    const { strikingFirst, strikingSecond } = matrix.fighters[a];
    return [
      label(left + (a + 0.5) * column, TOP - 10, name, CENTRED),
      label(left - 10, y + ROW / 2 + 4, name, { 'text-anchor': 'end' }),
      ...names.flatMap((_, b) => cell(left + b * column, y, column, matrix.first[a][b], matrix.second[a][b])),
      ...cell(fieldLeft, y, fieldWidth, strikingFirst, strikingSecond),
    ];
  });
  body.push(label(fieldLeft + fieldWidth / 2, TOP - 10, text.againstField, { ...CENTRED, fill: FAINT_INK }));
  const size = { width: fieldLeft + fieldWidth + MARGIN, height: TOP + names.length * ROW + MARGIN };
  return chart(size, text.title, text.chartLegend, body);
}
