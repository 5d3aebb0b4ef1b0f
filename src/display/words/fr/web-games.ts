import type { webGames as model } from '../en/web-games.js';

export const webGames: typeof model = {};
