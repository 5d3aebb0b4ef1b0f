import type { Outcome } from '../core/game.js';
import type { Level } from './level.js';

/** What keeps a game off the boards. */
export const AIDS = ['hint', 'undo'] as const;
export type Aid = (typeof AIDS)[number];

/** A longer game can be played, but neither recorded nor ranked. */
export const MOST_MOVES = 1_000_000;

/** Undo replays from the last state kept, so a long game holds few states. */
const MOVES_PER_CHECKPOINT = 32;

/** One game in progress: its moves, the state that they lead to, and the aids that were used. */
export class Play<Setup = unknown, State = unknown, Move = unknown, Event = unknown> {
  readonly aids = new Set<Aid>();
  private current: State;
  private readonly made: Move[] = [];
  private readonly checkpoints: State[];
  /** Where each run of moves began, by where it ended. */
  private readonly runs = new Map<number, number>();

  constructor(readonly level: Level<Setup, State, Move, Event>) {
    this.current = level.game.start(level.setup);
    this.checkpoints = [this.current];
  }

  get state(): State {
    return this.current;
  }

  get moves(): readonly Move[] {
    return this.made;
  }

  get outcome(): Outcome {
    return this.level.game.outcome(this.current);
  }

  get isOver(): boolean {
    return this.outcome !== 'unfinished';
  }

  get score(): number | null {
    return this.level.game.score(this.current);
  }

  /** Whether a win may go on the board. */
  get isRanked(): boolean {
    return this.aids.size === 0 && this.made.length <= MOST_MOVES;
  }

  /** Only for an unfinished game. A move that the rules refuse throws, and changes nothing. */
  move(move: Move): readonly Event[] {
    const { state, events } = this.level.game.play(this.level.setup, this.current, move);
    this.current = state;
    if (this.made.push(move) % MOVES_PER_CHECKPOINT === 0) this.checkpoints.push(state);
    return events;
  }

  /** Makes moves until they or the game end. If the rules refuse one, none is made. */
  moveAll(moves: Iterable<Move>): Event[] {
    const start = this.made.length;
    const events: Event[] = [];
    try {
      for (const move of moves) {
        if (this.isOver) break;
        events.push(...this.move(move));
      }
    } catch (error) {
      this.rewind(start);
      throw error;
    }
    return events;
  }

  /** The same, for moves that one key asked for and that one undo takes back. */
  run(moves: Iterable<Move>): Event[] {
    const start = this.made.length;
    const events = this.moveAll(moves);
    if (this.made.length > start) this.runs.set(this.made.length, start);
    return events;
  }

  /** Takes back the last move or run, if there is one. */
  undo(): void {
    const end = this.made.length;
    if (end === 0) return;
    this.rewind(this.runs.get(end) ?? end - 1);
    this.runs.delete(end);
    this.aids.add('undo');
  }

  /** A new game on the same level, and so a ranked one. */
  restart(): void {
    this.rewind(0);
    this.runs.clear();
    this.aids.clear();
  }

  private rewind(length: number): void {
    const checkpoint = Math.floor(length / MOVES_PER_CHECKPOINT);
    const since = this.made.slice(checkpoint * MOVES_PER_CHECKPOINT, length);
    this.made.length = checkpoint * MOVES_PER_CHECKPOINT;
    this.checkpoints.length = checkpoint + 1;
    this.current = this.checkpoints[checkpoint];
    for (const move of since) this.move(move);
  }
}
