import { GOAL, type Terrain } from '../terrain.js';

/** What a search minimises. Every corridor takes some time. */
export interface Clock {
  timeOf(from: number, to: number): bigint;
  /** Never more than the time from this room to the goal, nor than a corridor's time plus the estimate after it. */
  estimate(spot: number): bigint;
}

/** Corridors that follow one another with no choice to make. Life is lowest at one end or the other. */
export interface Passage {
  readonly from: number;
  readonly to: number;
  /** Those of its rooms that come before the last. */
  readonly rooms: readonly number[];
  readonly time: bigint;
  readonly gain: bigint;
}

/** Joins corridors into passages, so that a long loop costs no more than a short one. */
export class Passages {
  private readonly entrances: Int32Array;
  private readonly known: (readonly Passage[] | undefined)[];

  constructor(
    private readonly terrain: Terrain,
    private readonly clock: Clock,
  ) {
    this.entrances = new Int32Array(terrain.rooms.length);
    for (const spot of terrain.ends) this.entrances[spot]++;
    this.known = new Array(terrain.rooms.length);
  }

  from(spot: number): readonly Passage[] {
    const { first } = this.terrain;
    this.known[spot] ??= Array.from({ length: first[spot + 1] - first[spot] }, (_, at) =>
      this.follow(spot, first[spot] + at),
    );
    return this.known[spot];
  }

  /** Goes on to the next fork or meeting of ways, but stops short at a point lower than both ends. */
  private follow(from: number, corridor: number): Passage {
    const { first, ends, gains } = this.terrain;
    const rooms: number[] = [];
    let time = 0n;
    let gain = 0n;
    let lowest = { to: from, length: 0, time, gain };
    let spot = from;
    do {
      const next = ends[corridor];
      rooms.push(this.terrain.rooms[spot]);
      time += this.clock.timeOf(spot, next);
      gain += BigInt(gains[corridor]);
      if (gain <= lowest.gain) lowest = { to: next, length: rooms.length, time, gain };
      spot = next;
      corridor = first[spot];
    } while (spot !== GOAL && this.entrances[spot] === 1 && first[spot + 1] - first[spot] === 1);

    const end = lowest.gain < 0n ? lowest : { to: spot, length: rooms.length, time, gain };
    return { from, to: end.to, rooms: rooms.slice(0, end.length), time: end.time, gain: end.gain };
  }
}
