import { MOST_FAULTS } from '../../core/errors.js';
import { type End, type MazeFault, mazeError } from '../faults.js';
import { NOWHERE, positionOf } from '../grid.js';
import { checkSize, EXIT, FLOOR, type Maze, type MazeLabels, placesOf, WALL } from '../maze.js';
import { monstersAt } from '../monsters.js';

/** A line of a file that is not empty, with its number. */
export interface Line {
  readonly text: string;
  readonly line: number;
}

/** Tiles as `row,column` or as a pair of numbers, counting from 0. Each replaces what the file marks. */
export interface MazeEnds {
  start?: string | readonly [row: number, col: number];
  exit?: string | readonly [row: number, col: number];
}

/** A maze as a reader fills it in, with all that is wrong so far. */
export class Sketch {
  readonly tiles: Uint8Array;
  private start = NOWHERE;
  private readonly places: number[] = [];
  private readonly kinds: number[] = [];
  private readonly faults: MazeFault[] = [];

  constructor(
    readonly rows: number,
    readonly cols: number,
  ) {
    if (rows === 0 || cols === 0) throw mazeError({ code: 'empty-maze' });
    checkSize(rows, cols);
    this.tiles = new Uint8Array(rows * cols);
  }

  refuse(fault: MazeFault & { line?: number }): void {
    if (this.faults.push(fault) >= MOST_FAULTS) throw mazeError(...this.faults);
  }

  markStart(place: number, line: number, column: number): void {
    this.tiles[place] = FLOOR;
    if (this.start === NOWHERE) this.start = place;
    else this.refuse({ code: 'second-start', line, column });
  }

  addMonster(place: number, kind: number): void {
    this.tiles[place] = FLOOR;
    this.places.push(place);
    this.kinds.push(kind);
  }

  finish(ends: MazeEnds = {}, labels: MazeLabels = {}): Maze {
    const { rows, cols, tiles, faults } = this;
    if (ends.exit !== undefined) {
      for (const place of placesOf(this, EXIT)) tiles[place] = FLOOR;
    }
    if (ends.start !== undefined) this.start = this.chosen('start', ends.start);
    const exit = ends.exit === undefined ? NOWHERE : this.chosen('exit', ends.exit);
    if (exit !== NOWHERE) tiles[exit] = EXIT;

    const missing: End[] = [];
    if (ends.start === undefined && this.start === NOWHERE) missing.push('start');
    if (ends.exit === undefined && !tiles.includes(EXIT)) missing.push('exit');
    if (missing.length > 0) this.useGaps(missing);
    if (faults.length > 0) throw mazeError(...faults);
    return { rows, cols, tiles, start: this.start, monsters: monstersAt(this.places, this.kinds), labels };
  }

  private isEmptyFloor(place: number): boolean {
    return this.tiles[place] === FLOOR && !this.places.includes(place);
  }

  private chosen(end: End, given: NonNullable<MazeEnds[End]>): number {
    const { rows, cols } = this;
    const [, row, col] = /^\s*(\d+)\s*[,; ]\s*(\d+)\s*$/.exec(String(given))?.map(Number) ?? [];
    const place = row * cols + col;
    if (!(row < rows && col < cols)) this.refuse({ code: 'bad-position', end, value: String(given), rows, cols });
    else if (this.isEmptyFloor(place) && (end === 'start' || place !== this.start)) return place;
    else this.refuse({ code: 'position-taken', end, ...positionOf(this, place) });
    return NOWHERE;
  }

  /** Gaps in the outer wall serve, in reading order, when there are just as many as there are missing ends. */
  private useGaps(missing: readonly End[]): void {
    const gaps = this.gaps().filter((gap) => gap.every((place) => place !== this.start && this.isEmptyFloor(place)));
    missing.forEach((end, index) => {
      if (gaps.length !== missing.length) this.refuse({ code: 'missing-end', end, gaps: gaps.length });
      else if (end === 'start') this.start = gaps[index][0];
      else for (const place of gaps[index]) this.tiles[place] = EXIT;
    });
  }

  /** The runs of open tiles round the edge. */
  private gaps(): number[][] {
    const { rows, cols, tiles } = this;
    const edge = new Set<number>();
    for (let col = 0; col < cols; col++) edge.add(col);
    for (let row = 1; row <= rows; row++) edge.add(row * cols - 1);
    for (let col = 1; col <= cols; col++) edge.add(rows * cols - col);
    for (let row = rows - 1; row > 0; row--) edge.add(row * cols);

    // Going round from a wall keeps a gap at the first corner in one piece.
    const round = [...edge];
    const wall = round.findIndex((place) => tiles[place] === WALL);
    if (wall < 0) return [];
    const gaps: number[][] = [];
    for (const place of [...round.slice(wall), ...round.slice(0, wall)]) {
      if (tiles[place] === WALL) gaps.push([]);
      else gaps[gaps.length - 1].push(place);
    }
    const sorted = gaps.filter((gap) => gap.length > 0).map((gap) => gap.sort((a, b) => a - b));
    return sorted.sort((a, b) => a[0] - b[0]);
  }
}
