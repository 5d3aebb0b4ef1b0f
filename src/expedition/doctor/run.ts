import type { Outcome } from '../../core/game.js';
import type { Expedition } from '../expedition.js';
import { expeditionGame, sightOf } from '../game.js';
import type { ExpeditionMove } from '../moves.js';
import type { Sight } from '../sight.js';
import { Doctor } from './doctor.js';

export interface ExpeditionRun {
  readonly outcome: Outcome;
  /** `null` for a death. */
  readonly score: number | null;
  readonly moves: readonly ExpeditionMove[];
  /** The score at the end of each floor that was left alive. */
  readonly splits: readonly number[];
}

/** A bot that has taken this many has lost its way. */
const MOST_MOVES = 2000;

/** Lets a bot play from what it can see, until the game ends or it has no move to offer. */
export function botRun(
  expedition: Expedition,
  bot: (sight: Sight) => ExpeditionMove | undefined,
  mostMoves = MOST_MOVES,
): ExpeditionRun {
  const moves: ExpeditionMove[] = [];
  const splits: number[] = [];
  let state = expeditionGame.start(expedition);
  while (state.outcome === 'unfinished' && moves.length < mostMoves) {
    const move = bot(sightOf(state));
    if (!move) break;
    const { depth } = state;
    moves.push(move);
    state = expeditionGame.play(expedition, state, move).state;
    if (state.depth > depth || state.outcome === 'won') splits.push(state.score);
  }
  return { outcome: state.outcome, score: expeditionGame.score(state), moves, splits };
}

/** The run of the Doctor's creature. It sees what a player sees, and does not know the dice to come. */
export function doctorRun(expedition: Expedition): ExpeditionRun {
  const doctor = new Doctor();
  return botRun(expedition, (sight) => doctor.advise(sight)?.move);
}
