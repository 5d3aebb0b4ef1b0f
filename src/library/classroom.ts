export { canGetOut, dungeonHint } from '../dungeon/advice.js';
export {
  type DungeonEvent,
  type DungeonMove,
  type DungeonSetup,
  type DungeonState,
  dungeonGame,
  dungeonSetup,
} from '../dungeon/game.js';
export { generateDungeon, generateDungeonText } from '../dungeon/generate/generate.js';
export type { DungeonDifficulty, DungeonShape, GenerateDungeonOptions } from '../dungeon/generate/order.js';
export { type Grade, type GradeOptions, gradeAnswers } from '../dungeon/grade.js';
