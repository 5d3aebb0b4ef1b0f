import type { dungeon as model } from '../en/dungeon.js';

export const dungeon: typeof model = {};
