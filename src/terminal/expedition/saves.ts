import type { Expedition, HeroClass } from '../../expedition/expedition.js';
import { expeditionGame } from '../../expedition/game.js';
import { SaveSlot, savedLevels } from '../../records/saves.js';
import type { Dialogue, Item } from '../play/dialogue.js';

export type SavedExpedition = Item & { readonly value: Expedition };

/** The games in progress, as entries of a menu. */
export function savedExpeditions(dialogue: Dialogue, kind?: HeroClass): SavedExpedition[] {
  const { store, words } = dialogue;
  const { entries, refused } = savedLevels(store, expeditionGame);
  dialogue.warnOf(refused);
  return entries.flatMap((level) => {
    const { saved } = new SaveSlot(store, level);
    const { code, hero } = level.setup;
    if (!saved || (kind && hero.class !== kind)) return [];
    return [
      {
        label: words.expedition.home.saved(words.arena.classes[hero.class], code, saved.state.depth),
        value: level.setup,
      },
    ];
  });
}

/** Asks only where there is a choice. */
export async function pickSave(dialogue: Dialogue, saves: readonly SavedExpedition[]): Promise<Expedition | undefined> {
  return saves.length > 1 ? dialogue.choose(saves) : saves[0]?.value;
}
