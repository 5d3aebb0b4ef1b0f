import { type MazeState, mazeGame, tileNow } from '../game.js';
import type { Maze } from '../maze.js';
import { POINTS } from '../points.js';
import { type Allowance, portion } from './allowance.js';
import { beamSearch, type Run, workOfMove } from './beam.js';
import type { CalmPar } from './calm.js';
import { bestPlan, lineOf } from './exact.js';
import { exactGuide, lineGuide } from './guides.js';
import { type Line, movesAlong, type PointsAt, pointsOfTile } from './line.js';
import { scheduleAround } from './region.js';
import type { Schedule } from './schedule.js';

export interface RealPar {
  readonly run: Run;
  readonly lowerBound: number;
}

/** The narrowest search plays about this many moves for each step of its line. */
const MOVES_A_STEP = 10;
/** A proof solves the whole maze at least about this many times. */
const SOLVES_A_PROOF = 200;
const OTHER_LINES = 6;
const BAND_RADIUS = 12;

/** Searches the real game from a state, starting from the best line without monsters. */
export function dodge(maze: Maze, from: MazeState, calm: CalmPar, budget: Allowance): RealPar {
  const search = new Search(maze, from, calm, budget);
  if (search.isOver() || calm.line.places.length * MOVES_A_STEP * workOfMove(maze) > budget.limit) return search;

  search.follow(calm.line, 1, budget);
  if (search.isOver()) return search;
  const whole = scheduleAround(maze, [from.player], Infinity, budget.limit / 10);
  const provable = whole && whole.work * SOLVES_A_PROOF < budget.limit;
  const band = provable ? whole : scheduleAround(maze, calm.line.places, BAND_RADIUS, budget.limit / 10);
  const lines = band ? search.tryOtherLines(band, portion(budget, budget.limit / 2)) : [calm.line];

  if (provable) search.prove(whole, budget);
  else {
    for (let width = 4; width <= 64; width *= 4) for (const line of lines) search.follow(line, width, budget);
  }
  return search;
}

class Search implements RealPar {
  run: Run;
  lowerBound: number;
  private readonly points: PointsAt;

  constructor(
    private readonly maze: Maze,
    private readonly from: MazeState,
    private readonly calm: CalmPar,
    budget: Allowance,
  ) {
    const moves = [...movesAlong(maze, calm.line)];
    let state = from;
    for (const move of moves) {
      // There must be one run to give, so this one is counted but never stopped.
      budget.allows(workOfMove(maze));
      state = mazeGame.play(maze, state, move).state;
    }
    this.run = { moves, score: state.score };
    this.lowerBound = from.score + calm.lowerBound;
    this.points = (place) => pointsOfTile(tileNow(maze, from, place));
  }

  isOver(): boolean {
    return this.run.score <= this.lowerBound;
  }

  follow(line: Line, width: number, budget: Allowance): void {
    const { maze, from, points } = this;
    const { run } = beamSearch(maze, from, lineGuide(maze, line, points), { width, toBeat: this.run.score }, budget);
    this.run = run ?? this.run;
  }

  /** Puts a toll wherever a line meets a monster, and solves again, for lines that go round the trouble. */
  tryOtherLines(band: Schedule, budget: Allowance): Line[] {
    const { maze, from, points } = this;
    const lines = [this.calm.line];
    const tolls = new Map<number, number>();
    const pointsAt: PointsAt = (place) => points(place) + (tolls.get(place) ?? 0);
    let line = this.calm.line;
    for (let tries = 0; tries < OTHER_LINES && budget.allows(line.places.length * workOfMove(maze)); tries++) {
      for (const place of this.shovesAlong(line)) tolls.set(place, (tolls.get(place) ?? 0) + POINTS.shove);
      const plan = bestPlan(maze, band, from.player, pointsAt, budget);
      if (!plan) break;
      line = lineOf(plan, from.player);
      const route = line.places.join();
      if (lines.some(({ places }) => places.join() === route)) continue;
      lines.push(line);
      this.follow(line, 1, budget);
    }
    return lines;
  }

  /** Widens the beam until it lets go of nothing that could beat the best run. */
  prove(whole: Schedule, budget: Allowance): void {
    const { maze, from } = this;
    const guide = exactGuide(maze, whole, from.player, this.points, budget);
    for (let width = 4, isStuck = false; guide && !this.isOver() && !isStuck && budget.allows(1); width *= 4) {
      const { run, bound, cut } = beamSearch(maze, from, guide, { width, toBeat: this.run.score }, budget);
      this.run = run ?? this.run;
      this.lowerBound = Math.max(this.lowerBound, bound);
      isStuck = !cut;
    }
  }

  private *shovesAlong(line: Line): Generator<number> {
    let state = this.from;
    for (const move of movesAlong(this.maze, line)) {
      const turn = mazeGame.play(this.maze, state, move);
      state = turn.state;
      if (turn.events.some(({ type }) => type === 'shoved')) yield state.player;
    }
  }
}
