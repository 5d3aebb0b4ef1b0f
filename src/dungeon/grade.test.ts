import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildDungeon } from './format/data.js';
import { parseDungeon } from './format/parse.js';
import { gradeAnswers, MOST_ANSWER_BYTES } from './grade.js';

const guild = parseDungeon(readFileSync(new URL('../../examples/guild.txt', import.meta.url)));
const grade = (answer, options = {}, map = guild) => gradeAnswers(map, { answer }, { life: 4, ...options })[0];
const BEST = '1 2 5 (6 7 8)x11 9 10';

test.each([
  BEST,
  `1 2 5 6 ${'7 8 6 '.repeat(10)}7 8 9 10`.replaceAll(' ', '\r\n'),
  '1 -> 2 → 5, [6, 7, 8] * 11; 9 10.',
  '1-2-5-(6-7-8)x11-9-10',
  '1 - 2 – 5 > (6 —> 7 ⇒ 8)x11 \uf0e0 9 ==> 10',
  '- 1\n- 2\n- 5\n- (6 7 8)x11\n- 9\n- 10',
  `# Zoé\r${BEST} # 37 steps\r\r`,
  Buffer.from(`\ufeff${BEST}`, 'utf16le'),
  Buffer.from('# Zoé\n1 2 5 (6 7 8)×11 9 10', 'latin1'),
])('reads %j as the best route', (answer) => {
  expect(grade(answer)).toEqual({
    file: 'answer',
    verdict: 'optimal',
    reason: 'fewest-steps',
    steps: 37,
    lifeLeft: 2,
    bestSteps: 37,
  });
});

test.each([
  ['1 2 5 (6 7 8)x12 9 10', { verdict: 'longer', steps: 40, extraSteps: 3 }],
  ['1 2 5 (6 7 8)x9000000000000000 9 10', { verdict: 'longer', steps: null }],
  ['1 2 5 (6 7 8)x10 9 10', { verdict: 'dead', reason: 'out-of-life', step: 34, room: 10, life: 0 }],
  ['1 3 99', { verdict: 'dead', reason: 'trap', step: 1 }],
  ['1 2 1 3', { verdict: 'illegal', reason: 'no-corridor', step: 2, room: 2, next: 1 }],
  ['1 2 99 10', { verdict: 'illegal', reason: 'no-such-room', step: 2 }],
  ['1 0', { verdict: 'illegal', reason: 'no-such-room', step: 1 }],
  ['2 99', { verdict: 'wrong', reason: 'wrong-start', room: 2, expected: 1 }],
  ['99 2', { verdict: 'wrong', reason: 'wrong-start' }],
  ['1 2 5', { verdict: 'wrong', reason: 'wrong-end', room: 5, expected: 10 }],
  ['1 2 4', { verdict: 'dead' }],
])('the first fault of %s decides', (answer, mark) => {
  expect(grade(answer)).toMatchObject(mark);
});

test.each(['none', 'NONE.', ' Aucun !\r\n', '« aucun »', '"None"', '# why\naucune', 'Aucun chemin sûr.'])(
  '%j is true or false',
  (answer) => {
    expect(grade(answer, { life: 3 })).toMatchObject({ verdict: 'optimal', reason: 'true-none', bestSteps: null });
    expect(grade(answer)).toMatchObject({ verdict: 'wrong', reason: 'false-none' });
  },
);

test.each([
  ['', 'answer-empty'],
  ['# nothing\n', 'answer-empty'],
  ['none 1 2', 'route-unexpected'],
  ['1 -2', 'route-unexpected'],
  ['aucun chemin sauf 1 2', 'route-unexpected'],
  ['1 2.5', 'route-unexpected'],
  ['1 (2 5', 'route-unclosed'],
  [Buffer.from('PK\x03\x04\x14'), 'answer-not-text'],
  [new Uint8Array(MOST_ANSWER_BYTES + 1), 'answer-too-large'],
  [undefined, 'not-text'],
])('unreadable answer %# is marked, not thrown', (answer, code) => {
  expect(grade(answer)).toMatchObject({ verdict: 'unreadable', fault: { code } });
});

test('any safe route of the fewest steps is optimal, between any two rooms', () => {
  const ways = [
    [4, 2, 1],
    [4, 3, 5],
    [2, 1, 1],
    [3, 1, 1],
    [1, 4, 0],
  ];
  const map = buildDungeon({ rooms: 4, corridors: ways.map(([from, to, cost]) => ({ from, to, cost })) });
  const verdicts = ['4 2 1', '4 3 1', '4 2 1 4 2 1'].map(
    (route) => grade(route, { life: 9, from: 4, to: 1 }, map).verdict,
  );
  expect(verdicts).toEqual(['optimal', 'optimal', 'longer']);
  expect(grade('2', { from: 2, to: 2 }, map)).toMatchObject({ verdict: 'optimal', steps: 0 });
});
