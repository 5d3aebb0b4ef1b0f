import type { Corridor, Dungeon, RoomKind } from '../../dungeon/dungeon.js';
import {
  type Drawing,
  drawingFor,
  type PictureOptions,
  roomLabel,
  roomRole,
  timesTaken,
  wholeDrawing,
} from './drawing.js';
import { FILLS, FONT, PAPER, ROUTE } from './looks.js';

type Attributes = Record<string, string | number | undefined>;

const SHAPES: Record<RoomKind, string> = { ordinary: 'circle', monster: 'diamond', tavern: 'house', trap: 'square' };

/** The whole map, for Graphviz. With `life`, the best route is drawn thick. */
export function dungeonToDot(dungeon: Dungeon, options: PictureOptions = {}): string {
  const drawing = drawingFor(dungeon, options, wholeDrawing);
  const statements = [
    `graph ${list({ rankdir: 'LR', fontname: FONT, label: drawing.caption.join('\n') || undefined })}`,
    `node ${list({ style: 'filled', fontname: FONT, margin: 0.02 })}`,
    `edge ${list({ fontname: FONT })}`,
    ...drawing.rooms.map((room) => roomStatement(room, drawing)),
    ...drawing.rooms.flatMap((room) => dungeon.corridors(room).map((corridor) => corridorStatement(corridor, drawing))),
  ];
  return `digraph dungeon {\n  ${statements.join(';\n  ')};\n}\n`;
}

function roomStatement(room: number, drawing: Drawing): string {
  const { kind } = drawing.trip.dungeon.room(room);
  const role = roomRole(room, drawing);
  return `${room} ${list({
    label: [...roomLabel(room, drawing), ...(role ? [role] : [])].join('\n'),
    shape: SHAPES[kind],
    fillcolor: FILLS[kind],
    fontcolor: kind === 'trap' ? PAPER : undefined,
    peripheries: role ? 2 : undefined,
  })}`;
}

function corridorStatement(corridor: Corridor, drawing: Drawing): string {
  const { number } = drawing.words.grammar;
  const times = timesTaken(corridor, drawing);
  return `${corridor.from} -> ${corridor.to} ${list({
    label: number(corridor.cost) + (times > 1 ? ` (×${number(times)})` : ''),
    style: drawing.trip.dungeon.isTrap(corridor.from) ? 'dashed' : undefined,
    ...(times > 0 ? { color: ROUTE, penwidth: 3 } : {}),
  })}`;
}

function list(attributes: Attributes): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return `[${given.map(([name, value]) => `${name}=${JSON.stringify(value)}`).join(', ')}]`;
}
