import { Heap } from '../../core/heap.js';
import { NOWHERE } from '../grid.js';
import { EXIT, openBeside, type Terrain } from '../maze.js';

/** The most tiles that may be open at once. Each one more makes the work about six times greater. */
export const SLOTS = 11;

/** All the exits are one node. It is settled last, and holds slot 0. */
export const OUTSIDE = 0;

/** A step between two tiles, with the slot of each. */
export interface Passage {
  readonly from: number;
  readonly to: number;
  readonly slots: number;
}

/** One tile's turn: its passages not yet weighed are joined with what earlier turns left to it. */
export interface Stage {
  readonly place: number;
  readonly slot: number;
  readonly passages: readonly Passage[];
  /** The stage that takes over this one's result. */
  readonly heir: number;
  /** Whether slot 0 stands for the outside here. */
  readonly seesOutside: boolean;
}

/** An order in which to settle the tiles of a region, so that few are open at once: a tree decomposition. */
export interface Schedule {
  readonly stages: readonly Stage[];
  /** A guess at the work of solving by it. */
  readonly work: number;
}

interface Order {
  readonly nodes: number[];
  /** For each node, the nodes still open around it when it was settled. */
  readonly borders: number[][];
  readonly work: number;
}

const WORTH_ANOTHER_TRY = 300_000;

/** Nothing, if the region is too open for any order that was tried. The region must be in one piece, with an exit. */
export function scheduleOf(terrain: Terrain, region: Iterable<number>): Schedule | undefined {
  const places = [NOWHERE];
  const nodeAt = new Map<number, number>();
  for (const place of region) nodeAt.set(place, terrain.tiles[place] === EXIT ? OUTSIDE : places.push(place) - 1);
  const around = places.map((place) =>
    place === NOWHERE
      ? []
      : [0, 1, 2, 3].map((side) => openBeside(terrain, place, side)).filter((to) => nodeAt.has(to)),
  );
  const nodeOf = (place: number): number => nodeAt.get(place) as number;
  const graph = around.map((others) => [...new Set(others.map(nodeOf))]);

  // The least tangled tile first suits most mazes. A pull towards one side suits those that are nearly all loops.
  const { rows, cols } = terrain;
  const along = places.map((place) => (cols > rows ? place % cols : place / cols));
  let best: Order | undefined;
  for (const pull of places.length > 5000 ? [0] : [0, 0.1, -0.1, 0.3, -0.3, 1, -1, 4, -4]) {
    const order = orderOf(graph, (node) => pull * along[node]);
    if (order && order.work < (best?.work ?? Infinity)) best = order;
    if (best && best.work < WORTH_ANOTHER_TRY) break;
  }
  if (!best) return undefined;

  const { nodes, borders, work } = best;
  const turns = new Int32Array(places.length).fill(nodes.length);
  for (const [turn, node] of nodes.entries()) turns[node] = turn;
  const slots = new Uint8Array(places.length);
  for (const node of nodes.toReversed()) {
    while (borders[node].some((other) => slots[other] === slots[node])) slots[node]++;
  }
  const stages = nodes.map((node) => ({
    place: places[node],
    slot: 1 << slots[node],
    passages: around[node]
      .filter((to) => turns[nodeOf(to)] > turns[node])
      .map((to) => ({ from: places[node], to, slots: (1 << slots[node]) | (1 << slots[nodeOf(to)]) })),
    heir: Math.min(...borders[node].map((other) => turns[other])),
    seesOutside: borders[node].includes(OUTSIDE),
  }));
  return { stages, work };
}

/** Settles dead ends and corridors first, then whichever node ties the fewest strangers together (minimum fill). */
function orderOf(graph: readonly number[][], bias: (node: number) => number): Order | undefined {
  const borders = graph.map((others) => [...others]);
  const priorityOf = (node: number): number => {
    const border = borders[node];
    if (border.length >= SLOTS) return Infinity;
    if (border.length <= 2) return border.length - 1e9;
    let strangers = 0;
    for (const a of border) for (const b of border) if (a < b && !borders[b].includes(a)) strangers++;
    return strangers + border.length / 2 + bias(node);
  };
  const priorities = borders.map((_, node) => (node === OUTSIDE ? Infinity : priorityOf(node)));
  const waiting = new Heap();
  for (const [node, priority] of priorities.entries()) waiting.push(node, priority);

  const nodes: number[] = [];
  while (waiting.lowest < Infinity) {
    const priority = waiting.lowest;
    const node = waiting.pop();
    if (priority !== priorities[node]) continue;
    priorities[node] = Number.NaN;
    nodes.push(node);
    const inside = borders[node].filter((other) => other !== OUTSIDE);
    for (const other of inside) {
      const kept = borders[other].filter((next) => next !== node);
      borders[other] = [...kept, ...borders[node].filter((next) => next !== other && !kept.includes(next))];
    }
    for (const other of inside) {
      priorities[other] = priorityOf(other);
      waiting.push(other, priorities[other]);
    }
  }
  return nodes.length === graph.length - 1 ? { nodes, borders, work: workOf(nodes, borders) } : undefined;
}

/** Tables grow about fourfold with each open tile, and joining two tries every pair of their entries. */
function workOf(nodes: readonly number[], borders: readonly number[][]): number {
  const turns = new Map(nodes.map((node, turn) => [node, turn]));
  const inherited = new Float64Array(nodes.length + 1).fill(1);
  let work = 0;
  for (const node of nodes) {
    const heir = Math.min(...borders[node].map((other) => turns.get(other) ?? nodes.length));
    const size = 4 ** Math.max(0, borders[node].length - 0.7);
    work += 100 + 4 * size + inherited[heir] * size;
    inherited[heir] = Math.min(inherited[heir] * size, 4 ** (borders[nodes[heir]]?.length ?? 0));
  }
  return work;
}
