import type { mazeGame as model } from '../en/maze-game.js';

export const mazeGame: typeof model = {};
