import { Budget, type BudgetOptions } from '../../core/budget.js';
import type { Character } from '../character.js';
import { onCopies, type Pair } from '../copy.js';
import { withDiceAtHand } from '../dice-at-hand.js';
import { Explorer } from './explorer.js';
import { Front } from './front.js';
import { CUT_OFF, Ledger, type Odds } from './ledger.js';
import type { Stage } from './stage.js';
import { isStalemate, isTimeToLookForStalemate } from './stalemate.js';

/** In attacks tried. */
export const ODDS_BUDGET = 50_000_000;

/** Following a branch that is known already is about this many times as quick as trying it. */
const RECALLS_AN_ATTACK = 16;

/** Positions that the fight has left behind are forgotten once they take the room of a few turns, within these bytes. */
const MEMORY = { turns: 6, least: 2 ** 18, most: 2 ** 25 };

/**
 * Each side's chance of winning a duel in which `first` strikes first. It is found by running the fighters' own
 * methods on copies, down every branch of the dice, so it holds for your own subclasses too.
 */
export function duelOdds(first: Character, second: Character, options: BudgetOptions = {}): Odds {
  return oddsWithin(new Budget(options, ODDS_BUDGET), first, second);
}

/** The same, out of a budget that several fights share. */
export function oddsWithin(budget: Budget, first: Character, second: Character): Odds {
  const explorer = new Explorer(budget);
  return onCopies(first, second, (pair) => withDiceAtHand(explorer.dice, () => pushForward(explorer, pair)));
}

/** Fights can loop, or grow for ever, so recursion would not end. Chance is pushed on a turn at a time instead. */
function pushForward(explorer: Explorer, pair: Pair): Odds {
  const ledger = new Ledger();
  let now = new Front();
  let next = new Front();
  let mostBytes = MEMORY.least;
  now.add(now.positions.add(explorer.stageOf(pair)), 1);

  for (let turns = 0; now.count > 0; turns++) {
    if (isTimeToLookForStalemate(turns) && isStalemate(explorer, now, explorer.work / 4)) {
      for (let at = 0; at < now.count; at++) ledger.neverEnd(now.take(at));
      break;
    }
    if (now.positions.bytes + next.positions.bytes > mostBytes) {
      [now, next] = [now.pruned(), new Front()];
      mostBytes = Math.min(MEMORY.most, MEMORY.least + MEMORY.turns * now.positions.bytes);
    }
    playTurn(explorer, now, turns, next, ledger);
    [now, next] = [next, now];
  }
  return ledger.close();
}

function playTurn(explorer: Explorer, now: Front, turns: number, next: Front, ledger: Ledger): void {
  const { dice } = explorer;
  const { branches, positions } = now;
  const follow = (target: number, chance: number, rolls: number): void => {
    // Each roll costs a division and a product.
    ledger.round(chance, 2 * rolls);
    if (target < 0) ledger.end(target, turns + 1, chance);
    else {
      const before = next.add(target, chance);
      if (before > 0) ledger.round(before + chance);
    }
  };
  const targetOf = (after: Stage): number => {
    if (dice.isCutShort) return CUT_OFF;
    const { fighters } = after;
    return fighters[0].isAlive() && fighters[1].isAlive() ? next.positions.add(after) : ledger.endingOf(fighters);
  };

  next.positions.startTurn();
  let recalled = 0;
  for (let at = 0; at < now.count; at++) {
    const position = now.reached[at];
    const chance = now.take(at);
    const end = branches.endOf(position);
    if (ledger.isNegligible(chance)) ledger.giveUp(chance);
    else if (end > 0) {
      for (let branch = branches.startOf(position); branch < end; branch++, recalled++) {
        follow(branches.targets[branch], chance * branches.weights[branch], branches.rolls[branch]);
      }
    } else {
      do {
        const target = targetOf(explorer.checkedAttack(positions, position, turns % 2));
        branches.add(target, dice.weight, dice.rolls);
        follow(target, chance * dice.weight, dice.rolls);
      } while (dice.advance());
      branches.keep(position);
    }
  }
  now.count = 0;
  explorer.spend(Math.ceil(recalled / RECALLS_AN_ATTACK));
}
