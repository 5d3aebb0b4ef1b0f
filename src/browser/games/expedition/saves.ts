import type { Expedition } from '../../../expedition/expedition.js';
import { expeditionGame } from '../../../expedition/game.js';
import { SaveSlot, savedLevels } from '../../../records/saves.js';
import type { Entries } from '../../../records/store.js';
import { store } from '../play/store.js';

export interface SavedExpedition {
  readonly expedition: Expedition;
  readonly depth: number;
  remove(): void;
}

export function savedExpeditions(): Entries<SavedExpedition> {
  const { entries: levels, refused } = savedLevels(store, expeditionGame);
  const entries = levels.flatMap((level) => {
    const slot = new SaveSlot(store, level);
    const { saved } = slot;
    return saved ? [{ expedition: level.setup, depth: saved.state.depth, remove: () => slot.release(saved) }] : [];
  });
  return { entries, refused };
}

/** What a link carries. */
export function queryFor({ code, hero }: Expedition): Record<string, string> {
  return { seed: code, class: hero.class };
}
