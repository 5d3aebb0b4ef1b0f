import type { GargoteError } from '../core/errors.js';
import type { Game } from '../core/game.js';
import type { Source } from '../core/text.js';
import { recordError } from './faults.js';
import type { Level } from './level.js';
import type { Play } from './play.js';
import { writeRecording } from './recording.js';
import { replayTrue } from './replay.js';
import { type Entries, readEach, type Store } from './store.js';

/** Where the game in progress on one level is kept. A damaged or newer save is left alone, and the slot is beside it. */
export class SaveSlot<Setup = unknown, State = unknown, Move = unknown, Event = unknown> {
  /** The game that was in the slot when it was opened. */
  readonly saved: Play<Setup, State, Move, Event> | undefined;
  readonly refused: readonly GargoteError[];
  private readonly key: string;
  /** The game that the slot holds now. */
  private held: Play | undefined;

  constructor(
    private readonly store: Store,
    level: Level<Setup, State, Move, Event>,
  ) {
    const stem = stemOf(level.game, level.id);
    const keys = store.list(folderOf(level.game)).filter((key) => key.startsWith(stem));
    const { entries, refused } = readEach(store, keys, (source, key) => {
      const { play } = replayTrue(level.game, source);
      if (play.level.id !== level.id) throw recordError({ code: 'other-level' });
      return { play, key };
    });
    let free = `${stem}.json`;
    for (let copy = 2; keys.includes(free); copy++) free = `${stem}-${copy}.json`;

    this.key = entries[0]?.key ?? free;
    this.saved = entries[0]?.play;
    this.held = this.saved;
    this.refused = refused;
  }

  /** A game that has not begun is not worth keeping, and does not replace another. */
  keep(play: Play): void {
    if (play.moves.length === 0 && play.aids.size === 0) {
      this.release(play);
      return;
    }
    this.store.write(this.key, writeRecording(play));
    this.held = play;
  }

  /** Empties the slot, if this is the game in it. */
  release(play: Play): void {
    if (this.held !== play) return;
    this.store.remove(this.key);
    this.held = undefined;
  }
}

/** The games in progress, for a menu that offers to resume. One filed under another level's name cannot be resumed. */
export function savedGames<Setup, State, Move, Event>(
  store: Store,
  game: Game<Setup, State, Move, Event>,
): Entries<Play<Setup, State, Move, Event>> {
  const { entries, refused } = readEach(store, store.list(folderOf(game)), (source: Source, key) => {
    const { play } = replayTrue(game, source);
    return key.startsWith(stemOf(game, play.level.id)) ? [play] : [];
  });
  return { entries: entries.flat(), refused };
}

/** Whether a level has a save, without replaying it. */
export function isSaved(store: Store, game: { name: string }, levelId: string): boolean {
  return store.list(folderOf(game)).some((key) => key.startsWith(stemOf(game, levelId)));
}

export function removeSave(store: Store, level: Level): void {
  const slot = new SaveSlot(store, level);
  if (slot.saved) slot.release(slot.saved);
}

function stemOf(game: { name: string }, levelId: string): string {
  return `${folderOf(game)}/${levelId}`;
}

function folderOf({ name }: { name: string }): string {
  return `saves/${name}`;
}
