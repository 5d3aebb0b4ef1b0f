export { generateDungeon, generateDungeonText } from '../dungeon/generate/generate.js';
export type { DungeonDifficulty, DungeonShape, GenerateDungeonOptions } from '../dungeon/generate/order.js';
