import { type MazeState, mazeGame, stepTarget, tileNow } from '../game.js';
import { DIRECTIONS, type Direction, NOWHERE } from '../grid.js';
import type { Maze } from '../maze.js';
import type { Monsters } from '../monsters.js';
import type { MazeMove } from '../moves.js';
import { POINTS } from '../points.js';
import type { Allowance } from './allowance.js';
import type { Waypoint } from './guides.js';
import { pointsOfTile } from './line.js';

/** A game played to the exit. */
export interface Run {
  readonly moves: readonly Direction[];
  readonly score: number;
}

interface Trail {
  readonly move: MazeMove;
  readonly before: Trail | undefined;
}

interface Branch {
  readonly state: MazeState;
  readonly waypoint: Waypoint;
  /** Its final score if it meets no more monsters. */
  readonly hope: number;
  readonly trail: Trail | undefined;
  /** At a crossroads there is no wall to bump, so waiting takes a letter outside `zqsd`. Par's keys may not. */
  readonly offKeys: boolean;
}

export interface BeamResult {
  /** The best run found that scores under `toBeat`. */
  readonly run: Run | undefined;
  /** The lowest hope that was let go, which with an exact guide is a score that no line beats. */
  readonly bound: number;
  /** Whether a wider beam would have kept more. */
  readonly cut: boolean;
}

export function workOfMove(maze: Maze): number {
  return 60 + 5 * maze.monsters.places.length;
}

/**
 * Plays the real game a move at a time along many branches. It keeps `width` of them for each distance from the end:
 * ranking them all together would keep only those that wait, since one more wait always looks cheaper than a shove.
 */
export function beamSearch(
  maze: Maze,
  from: MazeState,
  guide: Waypoint,
  { width, toBeat }: { width: number; toBeat: number },
  budget: Allowance,
): BeamResult {
  let best: Branch | undefined;
  let bound = toBeat;
  let cut = false;
  let layer: Branch[] = [
    { state: from, waypoint: guide, hope: from.score + guide.remaining, trail: undefined, offKeys: false },
  ];

  while (layer.length > 0) {
    const grown: Branch[] = [];
    for (const branch of layer) grown.push(...growths(maze, branch, best?.hope ?? toBeat));
    if (!budget.allows((1 + grown.length) * workOfMove(maze))) {
      bound = Math.min(bound, layer[0].hope);
      break;
    }
    grown.sort((a, b) => a.hope - b.hope || Number(a.offKeys) - Number(b.offKeys));

    const rivals = new Map<number, Rivals>();
    const slack = POINTS.shove + 2 * width;
    layer = [];
    for (const branch of grown) {
      const { state, waypoint, hope, offKeys } = branch;
      if (hope >= (best?.hope ?? toBeat)) break;
      const peers = rivals.get(waypoint.remaining) ?? new Rivals();
      rivals.set(waypoint.remaining, peers);
      if (state.finished || peers.count === width || hope > grown[0].hope + slack) {
        bound = Math.min(bound, hope);
        cut ||= !state.finished;
        if (state.finished && !offKeys) best = branch;
      } else if (peers.admit(branch)) layer.push(branch);
    }
  }
  return { run: best && { moves: movesOf(best.trail), score: best.state.score }, bound, cut };
}

function* growths(maze: Maze, branch: Branch, toBeat: number): Generator<Branch> {
  const { state, trail } = branch;
  const targets = DIRECTIONS.map((_, side) => stepTarget(maze, state, side));
  const wait: MazeMove = targets.includes(NOWHERE) ? DIRECTIONS[targets.indexOf(NOWHERE)] : 'invalid';
  for (let side = 0; side <= 4; side++) {
    const to = side === 4 ? state.player : targets[side];
    const waypoint = side === 4 ? branch.waypoint : to === NOWHERE ? undefined : branch.waypoint.next(to);
    if (!waypoint) continue;
    if (state.score + POINTS.move + pointsOfTile(tileNow(maze, state, to)) + waypoint.remaining >= toBeat) continue;
    const move = side === 4 ? wait : DIRECTIONS[side];
    const after = mazeGame.play(maze, state, move).state;
    const offKeys = branch.offKeys || move === 'invalid';
    yield { state: after, waypoint, hope: after.score + waypoint.remaining, trail: { move, before: trail }, offKeys };
  }
}

/** The branches kept at one distance from the end. They come best first, so one that repeats another adds nothing. */
class Rivals {
  count = 0;
  private readonly byMonsters = new Map<number, Branch[]>();

  admit(branch: Branch): boolean {
    const { player, monsters } = branch.state;
    const hash = monsters.places.reduce((sum, place) => (Math.imul(sum, 1021) + place) & 0x3fffffff, player);
    const alike = this.byMonsters.get(hash) ?? [];
    const repeats = (kept: Branch): boolean =>
      kept.waypoint === branch.waypoint && (branch.offKeys || !kept.offKeys) && areAlike(kept.state.monsters, monsters);
    if (alike.some(repeats)) return false;
    this.byMonsters.set(hash, [...alike, branch]);
    this.count++;
    return true;
  }
}

function areAlike(a: Monsters, b: Monsters): boolean {
  return a.places.every((place, index) => place === b.places[index] && a.hoards[index] === b.hoards[index]);
}

/** Only for a branch that kept to the keys. */
function movesOf(last: Trail | undefined): Direction[] {
  const moves: Direction[] = [];
  for (let trail = last; trail; trail = trail.before) moves.push(trail.move as Direction);
  return moves.reverse();
}
