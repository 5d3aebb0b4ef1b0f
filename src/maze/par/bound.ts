import { NOWHERE, opposite } from '../grid.js';
import { EXIT, type Maze, openBeside, PENALTY } from '../maze.js';
import { POINTS } from '../points.js';
import { cheapestWays, type Ways } from '../ways.js';
import type { Allowance } from './allowance.js';

// For each tile: a bit for each side from which the step onto it is spent, then how much of its penalty is, and a flag.
const PENALTY_SHIFT = 4;
const PENALTY_BITS = 7 << PENALTY_SHIFT;
const INSIDE = 128;

const WORK_A_MOAT = 60;

/**
 * A score that no line can beat, and the ways that come closest to it (dual ascent).
 *
 * A line that takes a bonus crosses every moat round it twice: in from the start, and out to an exit. So a point can be
 * taken off every step across a moat, and off the bonus, without making any line dearer. Once the bonuses are worn down
 * to nothing, no line beats the cheapest way at what steps still cost. Monsters and invalid moves only add points.
 * A moat holds at most `widest` tiles, which keeps the time linear.
 */
export function lowerBoundOf(
  maze: Maze,
  bonuses: readonly number[],
  widest: number,
  budget: Allowance,
): { bound: number; ways: Ways } {
  const moats = new Moats(maze, widest);
  const worths = new Uint8Array(bonuses.length).fill(-POINTS.bonus);
  // All moats grow together: one that ran ahead would run into its neighbours, and they would all have to stop.
  for (let round = 0; round < -POINTS.bonus && budget.allows(bonuses.length * WORK_A_MOAT); round++) {
    const inward = round % 2 === 0;
    bonuses.forEach((bonus, index) => {
      const isGrowing = worths[index] === -POINTS.bonus - round;
      if (isGrowing && (moats.dig(bonus, inward) || moats.dig(bonus, !inward))) worths[index]--;
    });
  }
  const unspent = worths.reduce((sum, worth) => sum + worth, 0);
  const ways = cheapestWays(maze, [maze.start], (to, side) => moats.stepCost(to, opposite(side)) + moats.tileCost(to));
  return { bound: ways.cost - unspent, ways };
}

class Moats {
  private readonly spent: Uint8Array;
  private readonly inside: Int32Array;

  constructor(
    private readonly maze: Maze,
    private readonly widest: number,
  ) {
    this.inside = new Int32Array(widest + 4);
    this.spent = new Uint8Array(maze.tiles.length);
  }

  /** What is left of the cost of the step onto `place` from that side. */
  stepCost(place: number, side: number): number {
    return this.spent[place] & (1 << side) ? 0 : POINTS.move;
  }

  tileCost(place: number): number {
    if (this.maze.tiles[place] !== PENALTY) return 0;
    return POINTS.penalty - ((this.spent[place] & PENALTY_BITS) >> PENALTY_SHIFT);
  }

  /** Spends a point all round the tiles that lead to the bonus (or from it) for nothing, unless an end is among them. */
  dig(bonus: number, inward: boolean): boolean {
    const { maze, spent, inside } = this;
    let count = 0;
    let enclosed = true;
    inside[count++] = bonus;
    spent[bonus] |= INSIDE;
    for (let index = 0; index < count && enclosed; index++) {
      const place = inside[index];
      enclosed = count <= this.widest && (inward ? place !== maze.start : maze.tiles[place] !== EXIT);
      for (let side = 0; side < 4 && enclosed && this.tileCost(place) === 0; side++) {
        const next = this.outsider(place, side, inward);
        if (next === NOWHERE || (inward ? this.stepCost(place, side) : this.stepCost(next, opposite(side))) > 0)
          continue;
        inside[count++] = next;
        spent[next] |= INSIDE;
      }
    }
    if (enclosed) this.spendAround(count, inward);
    for (let index = 0; index < count; index++) spent[inside[index]] &= ~INSIDE;
    return enclosed;
  }

  private spendAround(count: number, inward: boolean): void {
    const { spent, inside } = this;
    for (let index = 0; index < count; index++) {
      const place = inside[index];
      // The moat runs through a penalty until it is worn down.
      if (this.tileCost(place) > 0) {
        spent[place] += 1 << PENALTY_SHIFT;
        continue;
      }
      for (let side = 0; side < 4; side++) {
        const next = this.outsider(place, side, inward);
        if (next !== NOWHERE) spent[inward ? place : next] |= 1 << (inward ? side : opposite(side));
      }
    }
  }

  /** The tile on that side, if it is not inside the moat yet and a line can step that way. */
  private outsider(place: number, side: number, inward: boolean): number {
    const next = openBeside(this.maze, place, side);
    return next === NOWHERE || this.spent[next] & INSIDE || (inward && this.maze.tiles[next] === EXIT) ? NOWHERE : next;
  }
}
