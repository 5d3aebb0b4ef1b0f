import type { Dungeon } from '../../dungeon/dungeon.js';
import { writeDungeon, writeDungeonJson } from '../../dungeon/format/write.js';
import { dungeonToDot } from './dot.js';
import type { PictureOptions } from './drawing.js';
import { dungeonToSvg } from './svg.js';

/** Every form in which a map can be exported. */
export const WRITERS = {
  guild: writeDungeon,
  json: writeDungeonJson,
  dot: dungeonToDot,
  svg: dungeonToSvg,
} satisfies Record<string, (dungeon: Dungeon, options: PictureOptions) => string | Promise<string>>;
