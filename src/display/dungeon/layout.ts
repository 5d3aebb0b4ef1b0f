// Where rooms and corridors go. It does not depend on the route, so a page can keep it while the route changes.
import type { Corridor, Dungeon } from '../../dungeon/dungeon.js';

export type Point = readonly [x: number, y: number];

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly rooms: readonly { room: number; centre: Point; width: number }[];
  /** `curve` is a start, then three points for each Bézier piece. The arrowhead goes from its end to `tip`. */
  readonly corridors: readonly (Corridor & { curve: readonly Point[]; tip: Point })[];
}

export const ROOM_SIZE = 46;
const POINTS_PER_INCH = 72;
/** Columns from start to goal suit a small map. A larger one is laid out by distances. */
const MOST_CORRIDORS_IN_COLUMNS = 30;
const COLUMNS = { rankdir: 'LR', ranksep: 0.85, nodesep: 0.7 };
const DISTANCES = { overlap: 'prism', sep: '+26', nodesep: 0.3, pack: 30 };

interface Graphviz {
  bb: string;
  objects: { name: string; pos: string }[];
  edges?: { id: string; pos: string }[];
}

let graphviz: ReturnType<typeof import('@viz-js/viz').instance> | undefined;

export async function layOut(dungeon: Dungeon, rooms: readonly number[]): Promise<Layout> {
  const shown = new Set(rooms);
  const corridors = rooms.flatMap((room) => dungeon.corridors(room).filter(({ to }) => shown.has(to)));
  const inColumns = rooms.length <= MOST_CORRIDORS_IN_COLUMNS && corridors.length <= MOST_CORRIDORS_IN_COLUMNS;
  const widthOf = (room: number): number =>
    Math.max(ROOM_SIZE, 14 + 9 * String(Math.max(room, 10 * dungeon.room(room).value)).length);

  graphviz ??= import('@viz-js/viz').then(({ instance }) => instance());
  const graph = {
    graphAttributes: inColumns ? COLUMNS : DISTANCES,
    nodeAttributes: { label: '', fixedsize: true, height: (ROOM_SIZE + 6) / POINTS_PER_INCH },
    edgeAttributes: { len: 1.7 },
    nodes: rooms.map((room) => ({ name: `${room}`, attributes: { width: (widthOf(room) + 6) / POINTS_PER_INCH } })),
    edges: corridors.map(({ from, to }, id) => ({ tail: `${from}`, head: `${to}`, attributes: { id } })),
  };
  const placed = (await graphviz).renderJSON(graph, { engine: inColumns ? 'dot' : 'neato' }) as Graphviz;

  const [left, bottom, right, top] = placed.bb.split(',').map(Number);
  const point = (text: string): Point => {
    const [x, y] = text.split(',').slice(-2).map(Number);
    return [x - left, top - y];
  };
  return {
    width: right - left,
    height: top - bottom,
    rooms: placed.objects.map(({ name, pos }) => ({
      room: Number(name),
      centre: point(pos),
      width: widthOf(Number(name)),
    })),
    corridors: (placed.edges ?? []).map(({ id, pos }) => {
      const [tip, ...curve] = pos.split(' ').map(point);
      return { ...corridors[Number(id)], curve, tip };
    }),
  };
}
