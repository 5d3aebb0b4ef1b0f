import { slotsByRoom } from '../draft.js';

export const NOWHERE = -1;

/** A list of links between rooms, which are counted from 0 until the map is numbered. */
export class Links {
  readonly froms: number[] = [];
  readonly tos: number[] = [];

  get size(): number {
    return this.froms.length;
  }

  add(from: number, to: number): void {
    this.froms.push(from);
    this.tos.push(to);
  }
}

/** What a breadth-first search found. */
export interface Spread {
  readonly nearestFirst: Int32Array;
  /** By room. Both are `NOWHERE` for a room that was not reached. */
  readonly distance: Int32Array;
  readonly parent: Int32Array;
}

/** Links by room. The generator has its own searches, so that no tuning of the solver can change a seed's map. */
export class Network {
  readonly first: Int32Array;
  readonly ends: Int32Array;

  static bothWays(rooms: number, { froms, tos }: Links): Network {
    return new Network(rooms, { froms: froms.concat(tos), tos: tos.concat(froms) });
  }

  constructor(
    readonly rooms: number,
    { froms, tos }: Pick<Links, 'froms' | 'tos'>,
  ) {
    this.first = slotsByRoom(new Int32Array(froms), rooms);
    this.ends = new Int32Array(tos.length);
    const next = this.first.slice();
    for (let link = 0; link < tos.length; link++) this.ends[next[froms[link]]++] = tos[link];
  }

  degree(room: number): number {
    return this.first[room + 1] - this.first[room];
  }

  /** Spreads from the origins. It enters a room that `isClosed`, but goes no further. */
  spread(origins: readonly number[], isClosed?: (room: number) => boolean): Spread {
    const { rooms, first, ends } = this;
    const distance = new Int32Array(rooms).fill(NOWHERE);
    const parent = new Int32Array(rooms).fill(NOWHERE);
    const queue = new Int32Array(rooms);
    queue.set(origins);
    for (const origin of origins) distance[origin] = 0;
    let size = origins.length;
    for (let head = 0; head < size; head++) {
      const room = queue[head];
      if (isClosed?.(room)) continue;
      for (let slot = first[room]; slot < first[room + 1]; slot++) {
        const next = ends[slot];
        if (distance[next] !== NOWHERE) continue;
        distance[next] = distance[room] + 1;
        parent[next] = room;
        queue[size++] = next;
      }
    }
    return { nearestFirst: queue.subarray(0, size), distance, parent };
  }
}

export function farthest({ nearestFirst }: Spread): number {
  return nearestFirst[nearestFirst.length - 1];
}

/** The rooms from the origin to `room`. */
export function wayTo({ parent }: Spread, room: number): number[] {
  const way: number[] = [];
  for (let at = room; at !== NOWHERE; at = parent[at]) way.push(at);
  return way.reverse();
}
