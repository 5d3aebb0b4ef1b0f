// The dice are fixed, so a run that was watched gives them away. The store remembers it until the player's own game ends.
import type { Level } from '../../records/level.js';
import type { Store } from '../../records/store.js';

function keyOf({ game, id }: Level): string {
  return `watched/${game.name}/${id}`;
}

export function noteWatched(store: Store, level: Level): void {
  store.write(keyOf(level), '');
}

export function hasWatched(store: Store, level: Level): boolean {
  return store.read(keyOf(level)) !== undefined;
}

export function forgetWatched(store: Store, level: Level): void {
  if (hasWatched(store, level)) store.remove(keyOf(level));
}
