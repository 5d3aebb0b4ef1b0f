import type { Level } from '../records/level.js';
import { Play } from '../records/play.js';
import type { Span, View } from './scene.js';

/** A line of legal moves, to be watched forward and back. The front end keeps the time. */
export class Playback<State = unknown, Move = unknown, Event = unknown> {
  readonly play: Play<unknown, State, Move, Event>;
  /** What the last step did. */
  news: readonly Span[] = [];

  constructor(
    level: Level<unknown, State, Move, Event>,
    readonly view: View<State, Event>,
    readonly moves: readonly Move[],
  ) {
    this.play = new Play(level);
  }

  /** How many moves have been shown. */
  get position(): number {
    return this.play.moves.length;
  }

  get hasEnded(): boolean {
    return this.position === this.moves.length;
  }

  /** Goes to a position, or as near to it as the line goes. */
  seek(position: number): void {
    const target = Math.max(0, Math.min(position, this.moves.length));
    if (target === this.position) return;
    if (target === 0) this.play.restart();
    // One move further back, to play it again and have its events.
    while (target > 0 && this.position >= target) this.play.undo();
    let events: readonly Event[] = [];
    while (this.position < target) events = this.play.move(this.moves[this.position]);
    this.news = this.view.tell(events);
  }
}
