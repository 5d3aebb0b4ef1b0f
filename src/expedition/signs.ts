import type { Tile } from './expedition.js';

/** How a tile is written down. Recordings hold these signs, so they never change. */
export const SIGNS: Readonly<Record<Tile, string>> = {
  wall: '#',
  floor: '.',
  bonus: '$',
  penalty: '!',
  rough: '~',
  trap: 'X',
  tavern: 'T',
  exit: 'E',
  'door-up': '^',
  'door-left': '<',
  'door-down': 'v',
  'door-right': '>',
};

export const TILES_BY_SIGN: ReadonlyMap<string, Tile> = new Map(
  (Object.keys(SIGNS) as Tile[]).map((tile) => [SIGNS[tile], tile]),
);
