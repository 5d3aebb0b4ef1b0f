import type { web as model } from '../en/web.js';

export const web: typeof model = {};
