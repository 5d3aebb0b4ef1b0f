import { Budget } from '../../core/budget.js';
import type { Pair } from '../copy.js';
import { withDiceAtHand } from '../dice-at-hand.js';
import { Explorer } from './explorer.js';
import { Front } from './front.js';
import { Positions } from './positions.js';
import type { Stage } from './stage.js';

const FIRST_LOOK = 64;
const MOST_WORK = 200_000;

/** Looking at turns 64, 128, 256… keeps the cost a small share of the fight's. */
export function isTimeToLookForStalemate(turns: number): boolean {
  return turns >= FIRST_LOOK && (turns & (turns - 1)) === 0;
}

/**
 * Whether it is proved that nobody can ever die, from any of these positions with the first fighter to strike.
 * The search goes deep first, so in an ordinary fight it soon meets a death. It gives up after about `work`.
 */
export function isStalemate(explorer: Explorer, from: Front, work: number): boolean {
  const { dice } = explorer;
  const limit = explorer.work + Math.min(work, MOST_WORK);
  const seen = [new Positions(), new Positions()];
  const waiting: [position: number, side: number][] = [];

  const meet = (stage: Stage, side: number): void => {
    const { count } = seen[side];
    if (seen[side].add(stage) === count) waiting.push([count, side]);
  };
  const leadsToNoDeath = (position: number, side: number): boolean => {
    do {
      const after = explorer.attack(seen[side], position, side);
      if (dice.isCutShort || explorer.work > limit || !after.fighters.every((fighter) => fighter.isAlive())) {
        dice.abandon();
        return false;
      }
      meet(after, 1 - side);
    } while (dice.advance());
    return true;
  };

  for (const position of from.reached.subarray(0, from.count)) {
    meet(from.positions.show(position), 0);
    for (let next = waiting.pop(); next; next = waiting.pop()) if (!leadsToNoDeath(...next)) return false;
  }
  return true;
}

/** The same for one position. */
export function areDeadlocked(pair: Pair, work: number): boolean {
  const explorer = new Explorer(new Budget({}, Number.MAX_SAFE_INTEGER));
  const from = new Front();
  from.add(from.positions.add(explorer.stageOf(pair)), 1);
  return withDiceAtHand(explorer.dice, () => isStalemate(explorer, from, work));
}
