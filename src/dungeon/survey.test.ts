import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyMap, bruteForce } from '../../test/support/maps.js';
import { buildDungeon } from './format/data.js';
import { parseDungeon } from './format/parse.js';
import { surveyDungeon } from './survey.js';
import { walkDungeon } from './walk.js';

const CEILING = 500;
const arrivals = (map, life) =>
  bruteForce(map, life, CEILING).flatMap((state) => (state.room === map.rooms ? [state.life] : []));

test('the least life gets through, and one less does not', () => {
  fc.assert(
    fc.property(anyMap, (map) => {
      const { leastLife } = surveyDungeon(buildDungeon(map));
      expect(arrivals(map, leastLife ?? CEILING).length > 0).toBe(leastLife !== null);
      if (leastLife > 1) expect(arrivals(map, leastLife - 1)).toEqual([]);
    }),
    { numRuns: 600 },
  );
});

test('the most life is that of brute force, or comes with a loop that gains from any life', () => {
  fc.assert(
    fc.property(anyMap, fc.integer({ min: 1, max: 20 }), (map, life) => {
      const dungeon = buildDungeon(map);
      const { mostLife, loop } = surveyDungeon(dungeon, { life });
      const most = Math.max(...arrivals(map, life));
      expect(mostLife).toBe(most > CEILING / 2 ? 'unbounded' : most > 0 ? most : null);
      expect(loop !== null).toBe(mostLife === 'unbounded');
      if (loop) expect(walkDungeon(dungeon, { life: 1, route: `${loop} ${loop[0]}` }).life).toBeGreaterThan(1);
    }),
    { numRuns: 600 },
  );
});

test('names the flaws of a map', () => {
  const map = 'ROOMS: 6\nDEAD: 2\nDEAD: 5\nARC: 1 1 2\nARC: 2 7 3\nARC: 3 1 6\nARC: 1 1 4\nARC: 1 2 6';
  expect(surveyDungeon(parseDungeon(map), { life: 5 })).toEqual({
    leastLife: 3,
    mostLife: 3,
    loop: null,
    fewestSteps: 1,
    unreachable: [3, 5],
    noWayOut: [4],
    trapExits: [{ from: 2, to: 3, cost: 7 }],
  });
});

test('takes little work on a map built to make the lowest-first order go round for ever', () => {
  // Each fork has a dear way that is tried last, and ends better by half as much as the fork before.
  const forks = 45;
  const map = { rooms: 2 * forks + 1, taverns: [], corridors: [] };
  for (let fork = 0; fork < forks; fork++) {
    const [from, worth] = [2 * fork + 1, 2 ** fork];
    map.taverns.push({ room: from + 1, menu: 5 * worth });
    map.corridors.push(
      { from, to: from + 2, cost: 0 },
      { from, to: from + 1, cost: 0 },
      { from: from + 1, to: from + 2, cost: 4 * worth },
    );
  }
  map.monsters = [{ room: map.rooms, cost: 1e15 }];
  expect(surveyDungeon(buildDungeon(map), { budget: 100_000 }).leastLife).toBe(1e15 + 1 - (2 ** forks - 1));
});
