import type { Words } from '../../display/words/index.js';
import { mazeGame } from '../../maze/game.js';
import type { Maze } from '../../maze/maze.js';
import type { Level } from '../../records/level.js';
import { mazeStaging } from './maze/staging.js';
import type { Staging } from './play/playable.js';

/** How to draw the level of a recording, if its game has a map. */
export function stagingOf({ game, setup }: Level, words: Words): Staging | undefined {
  return game.name === mazeGame.name ? mazeStaging(setup as Maze, words) : undefined;
}
