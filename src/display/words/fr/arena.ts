import type { arena as model } from '../en/arena.js';

export const arena: typeof model = {};
