import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canGetOut, dungeonHint, lastLoop, movesOf } from './advice.js';
import { buildDungeon } from './format/data.js';
import { parseDungeon } from './format/parse.js';
import { dungeonSetup, dungeonGame as game } from './game.js';
import { generateDungeon } from './generate/generate.js';
import { solveDungeon } from './solve/solve.js';

const guild = parseDungeon(readFileSync(new URL('../../examples/guild.txt', import.meta.url)));
const sample = dungeonSetup(guild, { life: 4 });
const played = (setup, moves) =>
  moves.reduce(
    (state, move) => (state.outcome === 'unfinished' ? game.play(setup, state, move).state : state),
    game.start(setup),
  );
const ring = (costs, menu, rest = {}) =>
  buildDungeon({
    rooms: 4,
    taverns: [{ room: 2, menu }],
    corridors: [
      ...costs.map((cost, at) => ({ from: at + 1, to: ((at + 1) % 3) + 1, cost })),
      { from: 1, to: 4, cost: 0 },
    ],
    ...rest,
  });

test('laps are the same as their steps, up to a death or an arrival in the middle', () => {
  const costs = fc.array(fc.nat(6), { minLength: 3, maxLength: 3 });
  const holds = (drawn, menu, life, laps, to) => {
    const setup = dungeonSetup(ring(drawn, menu), { life: life + 1, to });
    const rooms = [2, 3, 1];
    expect(played(setup, [{ rooms, laps: laps + 1 }])).toEqual(
      played(
        setup,
        Array(laps + 1)
          .fill(rooms)
          .flat(),
      ),
    );
  };
  fc.assert(fc.property(costs, fc.nat(12), fc.nat(40), fc.nat(30), fc.constantFrom(3, 4, 4, 4), holds), {
    numRuns: 500,
  });
});

test('life stays exact past 2^53', () => {
  const setup = dungeonSetup(ring([1, 1, 1], 1e15), { life: 2 });
  const state = played(setup, [{ rooms: [2, 3, 1], laps: 1e12 }]);
  expect(state).toMatchObject({ steps: 3e12, life: 2n + 10n ** 12n * (10n ** 15n - 3n) });
  expect([canGetOut(setup, state), dungeonHint(setup, state)]).toEqual([true, [4]]);
});

test('a game may be over at its start', () => {
  expect(game.start(dungeonSetup(guild, { life: 1, from: 10 })).outcome).toBe('won');
  expect(game.score(game.start(dungeonSetup(guild, { life: 1, from: 3, to: 3 })))).toBeNull();
});

test.each([
  [[5], 'no-corridor'],
  [[{ rooms: [2, 5], laps: 2 }], 'not-a-loop'],
  [[2, 5, 6, { rooms: [7, 8, 6], laps: 0 }], 'bad-number'],
  [[2, 5, 6, { rooms: [7, 8, 6], laps: 9e15 }], 'total-too-large'],
  [[null], 'not-a-dungeon-move'],
])('refuses %j', (moves, code) => {
  expect(() => played(sample, moves)).toThrow(expect.objectContaining({ code }));
});

test('moves and setups are read as they were written, and nothing else is', () => {
  const moves = [2, { rooms: [7, 8, 6], laps: 1 }, 6, { rooms: [6], laps: 1e15 }];
  expect(game.readMoves(game.writeMoves(moves))).toEqual(moves);
  expect(game.readSetup(game.writeSetup(sample))).toEqual(sample);
  expect(() => game.readMoves('2 (3')).toThrow('not a dungeon move');
  for (const data of [null, 4, { map: 'ROOMS: 2' }]) {
    expect(() => game.readSetup(data)).toThrow(expect.objectContaining({ name: 'GargoteError' }));
  }
});

test('a new hint at every move gives the best route', () => {
  for (let seed = 0; seed < 40; seed++) {
    const setup = dungeonSetup(generateDungeon({ rooms: 20, life: 12, difficulty: 'laps', seed }), { life: 12 });
    let state = game.start(setup);
    while (state.outcome === 'unfinished') state = game.play(setup, state, dungeonHint(setup, state)[0]).state;
    const { steps, lifeLeft } = solveDungeon(setup.dungeon, setup);
    expect(state).toMatchObject({ outcome: 'won', steps, life: BigInt(lifeLeft) });
  }
});

test('knows when it is too late', () => {
  const setup = dungeonSetup(guild, { life: 8 });
  const late = played(setup, [2, 4, 5]);
  expect([canGetOut(setup, late), dungeonHint(setup, late)]).toEqual([false, []]);
  expect(canGetOut(setup, played(setup, [2, 5]))).toBe(true);
});

test('the last loop is the way since the last visit', () => {
  expect(lastLoop(sample, [])).toBeUndefined();
  expect(lastLoop(sample, [2, 5, 6, 7])).toBeUndefined();
  expect(lastLoop(sample, [2, 5, 6, 7, 8, 6, 7])).toEqual([8, 6, 7]);
  expect(lastLoop(sample, [2, 5, 6, { rooms: [7, 8, 6], laps: 5 }])).toEqual([7, 8, 6]);
  expect(lastLoop(sample, [2, 5, 6, { rooms: [7, 8, 6], laps: 5 }, 7])).toEqual([8, 6, 7]);
});

test('the moves of a route go through its rooms', () => {
  const legs = fc.record({
    rooms: fc.array(fc.nat(2), { minLength: 1, maxLength: 3 }),
    laps: fc.integer({ min: 1, max: 3 }),
  });
  const unfolded = (moves) => moves.flatMap((move) => (move.rooms ? Array(move.laps).fill(move.rooms).flat() : move));
  const holds = (route, namesStart) => {
    const moves = movesOf(route, namesStart ? route[0].rooms[0] : 0, namesStart);
    expect(unfolded(moves)).toEqual(unfolded(route).slice(namesStart ? 1 : 0));
  };
  fc.assert(fc.property(fc.array(legs, { minLength: 1, maxLength: 4 }), fc.boolean(), holds), { numRuns: 500 });
});
