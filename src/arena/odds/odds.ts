import { Budget, type BudgetOptions } from '../../core/budget.js';
import type { Character } from '../character.js';
import { onCopies, type Pair } from '../copy.js';
import { withDiceAtHand } from '../dice-at-hand.js';
import { Explorer } from './explorer.js';
import { Ledger, type Odds } from './ledger.js';
import { Positions, type Rows } from './positions.js';
import { isStalemate, isTimeToLookForStalemate } from './stalemate.js';

/** In attacks tried. */
export const ODDS_BUDGET = 50_000_000;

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
  let now = new Positions();
  let next = new Positions();
  now.add(explorer.stageOf(pair), 1);

  for (let turns = 0; !now.isEmpty; turns++) {
    if (isTimeToLookForStalemate(turns) && isStalemate(explorer, now, explorer.work / 4)) {
      for (const { chances, count } of now.shapes.values()) {
        for (const chance of chances.subarray(0, count)) ledger.neverEnd(chance);
      }
      break;
    }
    for (const rows of now.shapes.values()) playTurn(explorer, rows, turns, next, ledger);
    now.clear();
    [now, next] = [next, now];
  }
  return ledger.close();
}

function playTurn(explorer: Explorer, rows: Rows, turns: number, next: Positions, ledger: Ledger): void {
  const { dice } = explorer;
  for (let row = 0; row < rows.count; row++) {
    const reached = rows.chances[row];
    if (ledger.isNegligible(reached)) {
      ledger.giveUp(reached);
      continue;
    }
    do {
      const after = explorer.checkedAttack(rows, row, turns % 2);
      const { fighters } = after;
      const chance = reached * dice.weight;
      // Each roll costs a division and a product.
      ledger.round(chance, 2 * dice.rolls);
      if (dice.isCutShort) ledger.giveUp(chance);
      else if (!fighters[0].isAlive() || !fighters[1].isAlive()) ledger.end(fighters, turns + 1, chance);
      else {
        const before = next.add(after, chance);
        if (before > 0) ledger.round(before + chance);
      }
    } while (dice.advance());
  }
}
