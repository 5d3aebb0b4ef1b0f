// Players have these seeds, files and games. If a test here fails, mend the code: the samples never change.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fingerprint } from '../src/core/hash.js';
import { generateMaze, mazeGame, parseMaze, parseOlderScores, writeMaze, writeMazeGrid } from '../src/index.js';
import { turns } from './support/mazes.js';

const sample = (name) => readFileSync(new URL(`frozen/mazes/${name}`, import.meta.url));
const rowsOf = (name) =>
  String(sample(name))
    .trimEnd()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'));

test.each(rowsOf('seeds.tsv'))('seed %s, %s × %s, level %s, %s', (seed, rows, cols, level, algorithm, digest) => {
  const maze = generateMaze({ seed, rows: Number(rows), cols: Number(cols), level: Number(level), algorithm });
  expect(fingerprint(writeMazeGrid(maze))).toBe(digest);
});

test.each(rowsOf('games.tsv'))('a game of %s scores %s', (file, score, monsters, keys) => {
  const { state } = turns(parseMaze(sample(file)), keys).at(-1);
  expect(mazeGame.summary(state)).toEqual({
    player: state.player,
    score: Number(score),
    moves: keys.length,
    finished: true,
    monsters,
  });
});

test('a file of version 1 opens, and is written back as it was', () => {
  const maze = parseMaze(sample('version-1.maze'));
  expect(maze.labels).toEqual({ name: 'Cave "à" vin', level: 2, algorithm: 'kruskal', seed: 'frozen' });
  expect(writeMaze(maze)).toBe(String(sample('version-1.maze')));
  expect(mazeGame.writeSetup(maze)).toEqual({
    grid: String(sample('version-1.maze')).trimEnd().split('\n').slice(-11),
  });
});

test('the scores of the older game open', () => {
  expect(parseOlderScores(sample('older.score'))).toEqual([
    { name: 'Ogre', score: -3 },
    { name: 'Fantôme', score: 41 },
  ]);
});
