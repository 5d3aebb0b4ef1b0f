import type { Fault } from '../../core/errors.js';
import { asciiCompatible, decodeText, type Source } from '../../core/text.js';
import type { Dungeon } from '../dungeon.js';
import { dungeonError } from '../faults.js';
import { buildDungeon, type DungeonData } from './data.js';
import { readGuild } from './read-guild.js';

export interface ParseDungeonOptions {
  /** Told of each line that was skipped as a title. */
  onWarning?: (warning: Fault) => void;
}

/** Reads a map in the guild's format or in JSON, from text or from a file's bytes. */
export function parseDungeon(source: Source, { onWarning = () => {} }: ParseDungeonOptions = {}): Dungeon {
  const bytes = asciiCompatible(source);
  const isJson = /^\s*\{\s*["}]/m.test(decodeText(bytes.subarray(0, 1024)));
  return isJson ? buildDungeon(readJson(decodeText(bytes))) : readGuild(bytes, onWarning);
}

function readJson(text: string): DungeonData {
  try {
    return JSON.parse(text);
  } catch (error) {
    // Engines word this differently, and not all of them give a place.
    const position = /position (\d+)/.exec(String(error))?.[1];
    const line = position && text.slice(0, Number(position)).split(/\r\n?|\n/).length;
    throw dungeonError({ code: 'map-not-json', line: line || undefined });
  }
}
