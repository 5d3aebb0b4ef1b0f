import type { expedition as model } from '../en/expedition.js';

export const expedition: typeof model = {};
