export { replay } from '../display/known-games.js';
export type { Board, Score } from '../records/board.js';
export { rankRecordings, recordGame } from '../records/library.js';
export type { Player } from '../records/recording.js';
export type { ReplayVerdict } from '../records/replay.js';
