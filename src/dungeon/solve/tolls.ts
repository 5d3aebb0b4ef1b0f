import type { Budget } from '../../core/budget.js';
import { Heap } from '../../core/heap.js';

const NONE = 0;
/** A toll is `high × UNIT + low`, so that ten million of the largest monsters still add up exactly. */
const UNIT = 2 ** 51;
const UNSET = 2 ** 31 - 1;
/** A gaining loop would keep its rooms first in line for ever, so each has this many turns in a round. */
const TURNS = 3;

const IDLE = 0;
const QUEUED = 1;
const DEFERRED = 2;

/**
 * A whole number for each room, which a search lowers until no corridor can lower it further.
 * The lowest goes first, as in Dijkstra's search. Taverns can lower a toll again, so the work goes in
 * rounds, as in Bellman and Ford's, and between rounds the loops that lower tolls without end are found.
 */
export class Tolls {
  private readonly high: Int32Array;
  private readonly low: Float64Array;
  /** The neighbour from which each toll was last lowered. */
  private readonly source: Int32Array;
  private readonly state: Uint8Array;
  private readonly turns: Int32Array;
  private readonly seen: Int32Array;
  private readonly queue = new Heap();
  private deferred: number[] = [];
  private turnsAllowed = TURNS;
  private walks = 0;

  constructor(
    rooms: number,
    private readonly budget: Budget,
  ) {
    this.high = new Int32Array(rooms + 1).fill(UNSET);
    this.low = new Float64Array(rooms + 1);
    this.source = new Int32Array(rooms + 1);
    this.state = new Uint8Array(rooms + 1);
    this.turns = new Int32Array(rooms + 1);
    this.seen = new Int32Array(rooms + 1);
  }

  /** Infinite if the room has none. Exact up to 2^53, and rounded beyond. */
  about(room: number): number {
    return this.high[room] === UNSET ? Infinity : this.high[room] * UNIT + this.low[room];
  }

  exact(room: number): bigint {
    return BigInt(this.high[room]) * BigInt(UNIT) + BigInt(this.low[room]);
  }

  /** Gives a room a toll that owes nothing to a neighbour. */
  set(room: number, toll: number): void {
    this.lower(room, 0, toll, NONE);
  }

  /** Offers a room its neighbour's toll, plus `extra`. */
  offer(room: number, neighbour: number, extra: number): void {
    this.lower(room, this.high[neighbour], this.low[neighbour] + extra, neighbour);
  }

  private lower(room: number, high: number, low: number, source: number): void {
    if (low < 0 || low >= UNIT) {
      const carry = low < 0 ? -1 : 1;
      high += carry;
      low -= carry * UNIT;
    }
    if (high > this.high[room] || (high === this.high[room] && low >= this.low[room])) return;
    this.high[room] = high;
    this.low[room] = low;
    this.source[room] = source;
    if (this.state[room] !== DEFERRED) this.enqueue(room);
  }

  private enqueue(room: number): void {
    this.state[room] = QUEUED;
    this.queue.push(room, this.about(room));
  }

  /** The next room whose neighbours should be made an offer, or 0 at the end of the round. */
  next(): number {
    while (this.queue.size > 0) {
      const room = this.queue.pop();
      if (this.state[room] !== QUEUED) continue;
      if (this.turns[room] < this.turnsAllowed) {
        this.turns[room] = Math.max(this.turns[room], this.turnsAllowed - TURNS) + 1;
        this.state[room] = IDLE;
        return room;
      }
      this.state[room] = DEFERRED;
      this.deferred.push(room);
    }
    return NONE;
  }

  /** The gaining loops behind the rooms that ran out of turns. In each, a room is followed by its source. */
  loops(): number[][] {
    const { source, seen } = this;
    const earlier = this.walks;
    const loops: number[][] = [];
    for (let room of this.deferred) {
      const walk = ++this.walks;
      let length = 0;
      for (; room !== NONE && seen[room] <= earlier; room = source[room], length++) seen[room] = walk;
      this.budget.spend(length);
      if (seen[room] !== walk) continue;
      const loop = [room];
      for (let other = source[room]; other !== room; other = source[other]) loop.push(other);
      loops.push(loop);
    }
    return loops;
  }

  /** Starts another round, if any room is waiting for one. */
  nextRound(): boolean {
    for (const room of this.deferred) this.enqueue(room);
    this.deferred = [];
    this.turnsAllowed += TURNS;
    return this.queue.size > 0;
  }
}
