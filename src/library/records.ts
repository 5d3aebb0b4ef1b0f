export { replay } from '../display/known-games.js';
export type { ReplayVerdict } from '../records/replay.js';
