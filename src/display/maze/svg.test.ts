import { expect, test } from 'vitest';
import { drawn } from '../../../test/support/mazes.js';
import { generateMaze } from '../../maze/generate/generate.js';
import { placesOf, WALL } from '../../maze/maze.js';
import { mazeToSvg } from './svg.js';

test('the strokes cover the walls, and nothing else', () => {
  const maze = generateMaze({ seed: 1, level: 2 });
  const covered = new Set();
  for (const [, path] of mazeToSvg(maze).matchAll(/<path d="(.*?)"/g)) {
    let [col, row] = [0, 0];
    for (const [, command, a, b] of path.matchAll(/([Mmhv])(\d+) ?(\d*)/g)) {
      if ('Mm'.includes(command)) [col, row] = [col + Number(a), row + Number(b)];
      if (command === 'm') covered.add(row * maze.cols + col);
      for (let step = 0; 'hv'.includes(command) && step < Number(a); step++) {
        covered.add(command === 'h' ? row * maze.cols + ++col : ++row * maze.cols + col);
      }
    }
  }
  expect(covered).toEqual(new Set(placesOf(maze, WALL)));
});

test('the legend names what is in the maze, each by a shape of its own', () => {
  const svg = mazeToSvg(drawn('S$!.goE'), { language: 'fr' });
  const entries = [...svg.matchAll(/d="M[\d ]+(m[^"]*)"\/><text.*?>(.*?)</g)];
  expect(entries.map(([, , name]) => name)).toEqual(['Départ', 'Sortie', 'Bonus', 'Malus', 'Fantôme', 'Ogre']);
  expect(new Set(entries.map(([, shape]) => shape)).size).toBe(6);
  expect(mazeToSvg(drawn('S.E'))).not.toContain('Ghost');
});

test('keys are drawn as a line through the middle of their tiles', () => {
  expect(mazeToSvg(drawn('S. #E'), { keys: 'ds' })).toContain('points="5 5 15 5 15 15"');
});

test('a name stays text', () => {
  expect(mazeToSvg({ ...drawn('SE'), labels: { name: '<script>' } })).toContain('<title>&#60;script&#62;');
});

test('a large maze takes a few bytes a tile', () => {
  expect(mazeToSvg(generateMaze({ seed: 1, rows: 301, cols: 301, level: 2 })).length / 301 ** 2).toBeLessThan(8);
});
