// In the worker: the map as SVG, with the way that was walked lit up.
import { type Drawing, drawingOf, MOST_ROOMS_DRAWN } from '../../display/dungeon/drawing.js';
import { figure } from '../../display/dungeon/figure.js';
import { type Layout, ROOM_SIZE } from '../../display/dungeon/layout.js';
import type { Words } from '../../display/words/index.js';
import type { Trip } from '../../dungeon/trip.js';
import type { Stage } from '../../dungeon/walk.js';
import type { Picture } from './quest.js';

/** More than this is a tangle, and slow to paint. */
const MOST_CORRIDORS_DRAWN = 1500;
const FEWEST_ROOMS_DRAWN = 8;

/** Draws fewer and fewer rooms until their corridors can be read. It gives nothing if they never can. */
export function legibleDrawing(trip: Trip, stages: readonly Stage[], words: Words): Drawing | undefined {
  const route = stages.map((stage) => (stage.kind === 'laps' ? stage : { rooms: [stage.room], laps: 1 }));
  for (let most = MOST_ROOMS_DRAWN; most >= FEWEST_ROOMS_DRAWN; most = 2 * Math.floor(most / 4)) {
    const drawing = drawingOf(trip, route, words, most);
    const shown = new Set(drawing.rooms);
    const corridors = drawing.rooms.flatMap((room) => trip.dungeon.corridors(room).filter(({ to }) => shown.has(to)));
    if (corridors.length <= MOST_CORRIDORS_DRAWN) return drawing;
  }
  return undefined;
}

export function pictureOf(drawing: Drawing, layout: Layout): Picture {
  const { trip } = drawing;
  const marks = layout.rooms.flatMap(({ room, centre: [x, y], width }): Picture['marks'] => {
    const { kind } = trip.dungeon.room(room);
    const [left, right, top] = [x - width / 2, x + width / 2, y - ROOM_SIZE / 2];
    return [
      ...(kind === 'ordinary' ? [] : [{ sign: kind, x: right - 2, y: top + 4 }]),
      ...(room === trip.to ? [{ sign: 'goal' as const, x: right + 4, y: y + ROOM_SIZE / 2 - 4 }] : []),
      ...(room === trip.from ? [{ sign: 'start' as const, x: left - 6, y: y + ROOM_SIZE / 2 - 8 }] : []),
    ];
  });
  const [caption] = drawing.caption;
  return { width: layout.width, height: layout.height, svg: figure(drawing, layout), marks, caption };
}
