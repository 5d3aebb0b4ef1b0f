import type { play as model } from '../en/play.js';

export const play: typeof model = {};
