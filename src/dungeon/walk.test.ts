import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyMap } from '../../test/support/maps.js';
import { buildDungeon } from './format/data.js';
import { parseDungeon } from './format/parse.js';
import { parseRoute, writeRoute } from './route.js';
import { walkDungeon } from './walk.js';

const sample = parseDungeon(readFileSync('examples/guild.txt'));

describe('a typed route', () => {
  test.each([
    '1,2,5,(6,7,8)x11,9,10',
    '1-2 – 5 > (6-7-8)x11-9⇒10',
    '1 -> 2->5 → [6 7 8]*11 => 9; 10',
    '\ufeff1\r\n2\r\n5\r\n(6 7 8) × 11\r\n9\r\n10\r\n',
    '1\u00a02 5(6 7 8)X11 (4)x0 (9) 10',
  ])('may be written %j', (text) => {
    expect(writeRoute(parseRoute(text))).toBe('1 2 5 (6 7 8)x11 9 10');
  });

  test.each([
    ['', 'route-empty'],
    ['1 ((2 3)x2 4)x2', 'route-nested'],
    ['1 (2 3', 'route-unclosed'],
    ['1 (2 3]', 'route-unexpected'],
    ['1 ()x3', 'route-unexpected'],
    ['1 2.5', 'route-unexpected'],
    ['1 -2', 'route-unexpected'],
    ['1 2x3', 'route-unexpected'],
    ['(1 2)x', 'route-unexpected'],
    ['(1 2)x1.5', 'route-unexpected'],
    ['(1 2)x1e12', 'route-unexpected'],
    ['(1 2)x9007199254740993', 'route-number-too-large'],
  ])('may not be written %j', (text, code) => {
    expect(() => parseRoute(text)).toThrow(expect.objectContaining({ code }));
  });
});

test.each([
  [4, '1 2 5 (6 7 8)x11 9 10', { outcome: 'alive', steps: 37, room: 10, life: 2 }],
  [4, '1 2 5 (6 7 8)x10 9 10', { outcome: 'dead', steps: 34, room: 10, life: 0 }],
  [4, '1 2 4', { outcome: 'dead', steps: 2, room: 4, life: -2 }],
  [99, '1 3 6', { outcome: 'dead', steps: 1, room: 3, life: 0 }],
  [99, '3 6', { outcome: 'dead', steps: 0, room: 3, life: 0 }],
  [9, '1 2 6', { outcome: 'illegal', steps: 1, room: 2, life: 8, next: 6 }],
  [9, '1 99', { outcome: 'illegal', steps: 0, room: 1, life: 9, next: 99 }],
  [9, '1 (2 5 6)x2', { outcome: 'illegal', steps: 3, room: 6, life: 6, next: 2 }],
  [1, '9', { outcome: 'alive', steps: 0, room: 9, life: 1 }],
  [1, '(6 7 8)x1000000000000', { outcome: 'alive', steps: 3e12 - 1, room: 8, life: 2e12 + 2 }],
  [7e11 + 2, '1 (2 5)x1000000000000', { outcome: 'dead', steps: 2e11 + 2, room: 5, life: 0 }],
])('with %d life, %s', (life, route, expected) => {
  expect(walkDungeon(sample, { life, route })).toEqual(expected);
});

test('life is judged after the meal, by the easiest of twin corridors', () => {
  const dungeon = parseDungeon('ROOMS: 2\nBREWERY: 2 5\nARC: 1 9 2\nARC: 1 3 2');
  expect(walkDungeon(dungeon, { life: 1, route: '1 2' }).life).toBe(3);
});

test('a total past 2^53 is refused', () => {
  expect(() => walkDungeon(sample, { life: 1, route: '(6 7 8)x9000000000000000' })).toThrow('total too large');
});

test('a folded route ends as its unfolded self does', () => {
  const leg = fc.record({
    rooms: fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 3 }),
    laps: fc.integer({ min: 1, max: 40 }),
  });
  const everyCorridor = [1, 2, 3].flatMap((from) => [1, 2, 3].map((to) => ({ from, to, cost: 4 })));
  fc.assert(
    fc.property(
      anyMap,
      fc.array(leg, { minLength: 1, maxLength: 3 }),
      fc.integer({ min: 1, max: 300 }),
      (map, route, life) => {
        const dungeon = buildDungeon({ ...map, rooms: 8, corridors: [...map.corridors, ...everyCorridor.slice(1)] });
        const unfolded = route.flatMap(({ rooms, laps }) => Array(laps).fill(rooms).flat()).join(' ');
        expect(walkDungeon(dungeon, { life, route: writeRoute(route) })).toEqual(
          walkDungeon(dungeon, { life, route: unfolded }),
        );
      },
    ),
    { numRuns: 1000 },
  );
});
