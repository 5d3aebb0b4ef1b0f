import type { Dice } from '../../core/dice.js';
import type { Grid } from '../grid.js';
import { FLOOR } from '../maze.js';
import { Sets } from '../sets.js';
import { QuickDice } from './quick-dice.js';

const ROUNDS = 32;

/**
 * Kruskal's path merging: takes the walls in random order, and opens each that parts two unjoined paths.
 * The order is a random round for each wall, with each round swept across the maze. A full shuffle would jump about in
 * memory, and slow down as the maze outgrows the cache.
 */
export function mergePaths({ rows, cols }: Grid, dice: Dice): Uint8Array {
  const tiles = new Uint8Array(rows * cols);
  const quick = new QuickDice(dice);
  const [height, width] = [rows >> 1, cols >> 1];

  // Wall 2c is to the right of cell c, and wall 2c + 1 below it. Round 0 holds the outer wall, and is never played.
  const rounds = new Uint8Array(2 * height * width);
  const ends = new Int32Array(ROUNDS + 2);
  for (let row = 0, wall = 0; row < height; row++) {
    for (let col = 0; col < width; col++) {
      tiles[(2 * row + 1) * cols + 2 * col + 1] = FLOOR;
      rounds[wall] = col === width - 1 ? 0 : 1 + quick.roll(ROUNDS);
      ends[rounds[wall++] + 1]++;
      rounds[wall] = row === height - 1 ? 0 : 1 + quick.roll(ROUNDS);
      ends[rounds[wall++] + 1]++;
    }
  }
  for (let round = 1; round <= ROUNDS; round++) ends[round] += ends[round - 1];
  const order = new Int32Array(rounds.length);
  for (let wall = 0; wall < rounds.length; wall++) order[ends[rounds[wall]]++] = wall;

  const paths = new Sets(height * width);
  for (let turn = ends[0]; turn < order.length; turn++) {
    const cell = order[turn] >> 1;
    const below = order[turn] & 1;
    if (!paths.join(cell, cell + (below ? width : 1))) continue;
    const row = (cell / width) | 0;
    tiles[(2 * row + 1 + below) * cols + 2 * (cell - row * width) + 2 - below] = FLOOR;
  }
  return tiles;
}
