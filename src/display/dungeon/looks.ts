import type { RoomKind } from '../../dungeon/dungeon.js';

// Shape tells the kinds of room apart, and thickness the route. Colour only repeats them.

export const INK = '#2b2622';
export const FAINT = '#857c72';
export const PAPER = '#fffdf7';
export const ROUTE = '#17628f';
export const FONT = 'Helvetica,Arial,sans-serif';

export const FILLS: Record<RoomKind, string> = { ordinary: PAPER, monster: '#f7cdbd', tavern: '#fbe39a', trap: INK };
