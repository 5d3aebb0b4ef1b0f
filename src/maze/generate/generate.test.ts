import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultsOf, generated } from '../../../test/support/mazes.js';
import { writeMazeGrid } from '../files/grid.js';
import { BONUS, EXIT, FLOOR, PENALTY, placesOf, WALL } from '../maze.js';
import { generateMaze } from './generate.js';

const openPlaces = ({ tiles }) => [...tiles.keys()].filter((place) => tiles[place] !== WALL);

function neighbours({ tiles, cols }, place) {
  const across = [place - 1, place + 1].filter((next) => Math.floor(next / cols) === Math.floor(place / cols));
  return [place - cols, place + cols, ...across].filter((next) => tiles[next] > WALL);
}

/** Each tile that can be reached without passing `barred`, and the tile before it. */
function reach(maze, barred = -1) {
  const before = new Map([[maze.start, -1]]);
  for (const place of before.keys()) {
    for (const next of neighbours(maze, place)) if (next !== barred && !before.has(next)) before.set(next, place);
  }
  return before;
}

test.each([1, 2])('level %i has all its floor in reach, and two gaps in its outer wall', (level) => {
  fc.assert(
    fc.property(generated(level, 41), (maze) => {
      const { rows, cols } = maze;
      const isOnEdge = (place) => [0, cols - 1].includes(place % cols) || place < cols || place >= (rows - 1) * cols;
      expect(reach(maze).size).toBe(openPlaces(maze).length);
      expect(openPlaces(maze).filter(isOnEdge)).toEqual([cols, (rows - 2) * cols + cols - 1]);
      expect([maze.start, ...placesOf(maze, EXIT)]).toEqual(openPlaces(maze).filter(isOnEdge));
      expect(maze.tiles).toContain(BONUS);
      expect(maze.tiles).toContain(PENALTY);
    }),
  );
});

test('level 1 is a tree, with no monster', () => {
  fc.assert(
    fc.property(generated(1, 41), (maze) => {
      const places = openPlaces(maze);
      expect(places.flatMap((place) => neighbours(maze, place)).length / 2).toBe(places.length - 1);
      expect(maze.monsters.places).toHaveLength(0);
    }),
  );
});

test.each([7, 25])('level 2, up to %i a side, has several ways out, and both monsters on empty floor', (side) => {
  fc.assert(
    fc.property(generated(2, side), (maze) => {
      const [exit] = placesOf(maze, EXIT);
      const before = reach(maze);
      const way = [];
      for (let place = before.get(exit); place !== maze.start; place = before.get(place)) way.push(place);
      expect(way.some((place) => reach(maze, place).has(exit))).toBe(true);
      expect(new Set(maze.monsters.kinds).size).toBe(2);
      for (const place of maze.monsters.places) {
        expect(maze.tiles[place]).toBe(FLOOR);
        expect([maze.start, maze.start + 1]).not.toContain(place);
      }
    }),
    { numRuns: 300 },
  );
});

test('items and monsters come at the usual density', () => {
  const maze = generateMaze({ seed: 1, rows: 101, cols: 101, level: 2 });
  const share = (signs) => writeMazeGrid(maze).match(signs).length / openPlaces(maze).length;
  expect(share(/[$!]/g)).toBeCloseTo(1 / 8, 3);
  expect(share(/\$/g)).toBeCloseTo(1 / 32, 3);
  expect(share(/g/g)).toBeCloseTo(1 / 40, 3);
  expect(share(/o/g)).toBe(share(/g/g));
});

test('path merging leans to no side: it opens as many walls across as down', () => {
  const { tiles, cols } = generateMaze({ seed: 1, rows: 401, cols: 401 });
  const down = openPlaces({ tiles }).filter((place) => Math.floor(place / cols) % 2 === 0).length;
  expect(down / 200 ** 2).toBeCloseTo(0.5, 1.7);
});

test.each([
  [10, 11],
  [4, 5],
  [3, 5],
  [-7, 5],
  [7.2, 7],
  [10_002, 10_001],
  [1e12, 10_001],
  [Number.NaN, 11],
])('%d rows are refused, and %d named', (rows, nearest) => {
  expect(faultsOf(() => generateMaze({ seed: 1, rows }))).toMatchObject([
    { code: 'bad-maze-size', side: 'rows', nearest },
  ]);
});

test.each([
  [{ seed: 1, level: 3 }, 'bad-number'],
  [{ seed: 1, algorithm: 'prim' }, 'bad-choice'],
  [{}, 'no-maze-seed'],
  [undefined, 'no-maze-seed'],
])('the options %j are refused', (options, code) => {
  expect(faultsOf(() => generateMaze(options))[0].code).toBe(code);
});
