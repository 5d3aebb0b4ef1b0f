import type { Expedition, HeroClass } from '../../expedition/expedition.js';
import { expeditionGame } from '../../expedition/game.js';
import { savedGames } from '../../records/saves.js';
import type { Dialogue, Item } from '../play/dialogue.js';

export type SavedExpedition = Item & { readonly value: Expedition };

/** The games in progress, as entries of a menu. */
export function savedExpeditions(dialogue: Dialogue, kind?: HeroClass): SavedExpedition[] {
  const { store, words } = dialogue;
  const { entries, refused } = savedGames(store, expeditionGame);
  dialogue.warnOf(refused);
  return entries
    .filter(({ level }) => !kind || level.setup.hero.class === kind)
    .map(({ level: { setup }, state }) => ({
      label: words.expedition.home.saved(words.arena.classes[setup.hero.class], setup.code, state.depth),
      value: setup,
    }));
}

/** Asks only where there is a choice. */
export async function pickSave(dialogue: Dialogue, saves: readonly SavedExpedition[]): Promise<Expedition | undefined> {
  return saves.length > 1 ? dialogue.choose(saves) : saves[0]?.value;
}
