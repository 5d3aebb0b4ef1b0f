import type { maze as model } from '../en/maze.js';

export const maze: typeof model = {};
