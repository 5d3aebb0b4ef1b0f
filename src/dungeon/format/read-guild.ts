import { MOST_FAULTS } from '../../core/errors.js';
import { excerpt } from '../../core/text.js';
import { Draft } from '../draft.js';
import { type Dungeon, MOST_ROOMS } from '../dungeon.js';
import { type DungeonFault, dungeonError, type PlacedFault } from '../faults.js';
import { type Keyword, KIND_OF_KEYWORD } from './keywords.js';
import { type Line, readLine } from './line.js';
import { Scanner } from './scanner.js';

export function readGuild(bytes: Uint8Array, warn: (warning: PlacedFault) => void): Dungeon {
  const scanner = new Scanner(bytes);
  const faults: PlacedFault[] = [];
  const report = (...found: DungeonFault[]): void => {
    faults.push(...found.map((fault) => ({ ...fault, line: scanner.line })));
    if (faults.length >= MOST_FAULTS) throw dungeonError(...faults.slice(0, MOST_FAULTS));
  };

  const rooms = readHeading(scanner, report, warn);
  if (rooms === undefined) throw dungeonError(...(faults.length > 0 ? faults : [{ code: 'rooms-missing' } as const]));

  const draft = new Draft(rooms);
  const furnishedAt = new Int32Array(rooms + 1);
  const take = (keyword: Keyword, numbers: ArrayLike<number>): void => {
    const room = numbers[0];
    if (keyword === 'ARC') {
      draft.dig(room, numbers[2], numbers[1]);
    } else if (keyword === 'ROOMS') {
      if (room !== rooms) report({ code: 'rooms-redeclared', rooms });
    } else if (keyword !== 'ARCS') {
      const fits = draft.furnish(room, { kind: KIND_OF_KEYWORD[keyword], value: numbers[1] });
      furnishedAt[room] ||= scanner.line;
      if (!fits) report({ code: 'room-redefined', room, firstLine: furnishedAt[room] });
    }
  };

  while (!scanner.isDone) {
    const keyword = scanner.takeClean(rooms);
    if (keyword !== undefined) {
      take(keyword, scanner.numbers);
      continue;
    }
    const text = withoutComment(scanner.takeText());
    if (text === '') continue;
    const line = readLine(text, rooms);
    if (line.keyword !== undefined && line.faults.length === 0) take(line.keyword, line.numbers);
    else report(...line.faults);
  }
  if (faults.length > 0) throw dungeonError(...faults);
  return draft.finish();
}

/** Reads down to the `ROOMS` line, and gives its number. Without one, the rest can still be checked for slips. */
function readHeading(
  scanner: Scanner,
  report: (...found: DungeonFault[]) => void,
  warn: (warning: PlacedFault) => void,
): number | undefined {
  const titles: PlacedFault[] = [];
  let hasBegun = false;
  while (!scanner.isDone) {
    const text = withoutComment(scanner.takeText());
    if (text === '') continue;
    const line = readLine(text, MOST_ROOMS);
    if (line.mayBeTitle && !hasBegun) {
      titles.push({ code: 'title-skipped', text: excerpt(text), line: scanner.line });
      continue;
    }
    report(...line.faults);
    if (line.keyword === 'ROOMS' && line.faults.length === 0) {
      for (const title of titles) warn(title);
      return line.numbers[0];
    }
    if (line.faults.some(({ code }) => code === 'too-many-rooms')) break;
    if (!hasBegun && isBodyLine(line)) report({ code: 'rooms-not-first', keyword: line.keyword });
    hasBegun = true;
  }
  return undefined;
}

function isBodyLine(line: Line): line is Line & { keyword: Keyword } {
  return line.keyword !== undefined && line.keyword !== 'ROOMS';
}

function withoutComment(text: string): string {
  const comment = text.indexOf('#');
  return (comment < 0 ? text : text.slice(0, comment)).trim();
}
