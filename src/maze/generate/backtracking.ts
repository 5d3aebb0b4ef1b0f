import type { Dice } from '../../core/dice.js';
import type { Grid } from '../grid.js';
import { FLOOR } from '../maze.js';
import { QuickDice } from './quick-dice.js';

/** Digs on at random, and backs up only at a dead end: long, winding corridors. */
export function backtrack({ rows, cols }: Grid, dice: Dice): Uint8Array {
  const tiles = new Uint8Array(rows * cols);
  const quick = new QuickDice(dice);
  const trail = new Int32Array((rows >> 1) * (cols >> 1));
  const steps = new Int32Array(4);
  let place = cols + 1;
  let depth = 0;
  tiles[place] = FLOOR;
  for (;;) {
    const col = place % cols;
    let count = 0;
    if (place > 2 * cols && tiles[place - 2 * cols] !== FLOOR) steps[count++] = -cols;
    if (col > 1 && tiles[place - 2] !== FLOOR) steps[count++] = -1;
    if (place < (rows - 2) * cols && tiles[place + 2 * cols] !== FLOOR) steps[count++] = cols;
    if (col < cols - 2 && tiles[place + 2] !== FLOOR) steps[count++] = 1;
    if (count === 0) {
      if (depth === 0) return tiles;
      place = trail[--depth];
      continue;
    }
    if (count > 1) trail[depth++] = place;
    const step = steps[quick.roll(count)];
    tiles[place + step] = FLOOR;
    place += 2 * step;
    tiles[place] = FLOOR;
  }
}
