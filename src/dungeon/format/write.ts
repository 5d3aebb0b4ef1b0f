import type { Dungeon } from '../dungeon.js';
import { checkedDungeon } from '../trip.js';
import { dungeonData } from './data.js';
import { KEYWORD_OF_KIND } from './keywords.js';

/** The map in the guild's format. Equal maps give equal text. */
export function writeDungeon(dungeon: Dungeon): string {
  const { first, ends, costs } = checkedDungeon(dungeon).exits;
  const lines = [`ROOMS: ${dungeon.rooms}`];
  for (let room = 1; room <= dungeon.rooms; room++) {
    const { kind, value } = dungeon.room(room);
    if (kind !== 'ordinary') lines.push(`${KEYWORD_OF_KIND[kind]}: ${room}${kind === 'trap' ? '' : ` ${value}`}`);
  }
  lines.push('ARCS');
  for (let room = 1; room <= dungeon.rooms; room++) {
    for (let slot = first[room]; slot < first[room + 1]; slot++) {
      lines.push(`ARC: ${room} ${costs[slot]} ${ends[slot]}`);
    }
  }
  return `${lines.join('\n')}\n`;
}

/** The map as JSON, one room or corridor a line, so that it can be edited and compared. */
export function writeDungeonJson(dungeon: Dungeon): string {
  const written = (value: unknown): string =>
    Array.isArray(value) && typeof value[0] === 'object'
      ? `[\n    ${value.map((item) => JSON.stringify(item)).join(',\n    ')}\n  ]`
      : JSON.stringify(value);
  const fields = Object.entries(dungeonData(dungeon)).map(([key, value]) => `  "${key}": ${written(value)}`);
  return `{\n${fields.join(',\n')}\n}\n`;
}
