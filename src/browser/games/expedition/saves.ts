import type { Expedition } from '../../../expedition/expedition.js';
import { expeditionGame } from '../../../expedition/game.js';
import { removeSave, savedGames } from '../../../records/saves.js';
import type { Entries } from '../../../records/store.js';
import { store } from '../play/store.js';

export interface SavedExpedition {
  readonly expedition: Expedition;
  readonly depth: number;
  remove(): void;
}

export function savedExpeditions(): Entries<SavedExpedition> {
  const { entries: games, refused } = savedGames(store, expeditionGame);
  const entries = games.map(({ level, state }) => ({
    expedition: level.setup,
    depth: state.depth,
    remove: () => removeSave(store, level),
  }));
  return { entries, refused };
}

/** What a link carries. */
export function queryFor({ code, hero }: Expedition): Record<string, string> {
  return { seed: code, class: hero.class };
}
