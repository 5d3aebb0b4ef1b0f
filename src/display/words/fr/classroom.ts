import type { classroom as model } from '../en/classroom.js';

export const classroom: typeof model = {};
