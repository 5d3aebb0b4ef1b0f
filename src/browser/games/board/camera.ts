// Where the map lies on the canvas. Lengths are in the screen's own pixels, so that no sprite is blurred.
import type { Place } from '../../../display/scene.js';
import type { Grid } from '../../../maze/grid.js';
import { TILE } from './picture.js';

/** The side of a tile, in CSS pixels: the least that is pleasant to play on, the most, and the least that can be read. */
const SIDES = { least: 24, following: 32, most: 60, overview: 6 };

export interface Screen {
  readonly width: number;
  readonly height: number;
  /** Pixels of the screen in a CSS pixel. */
  readonly ratio: number;
}

export interface Camera {
  readonly tile: number;
  /** Where the map's top left corner is. */
  readonly x: number;
  readonly y: number;
}

export function fitsWhole(map: Grid, screen: Screen): boolean {
  return wholePixels(fitting(map, screen)) >= SIDES.least * screen.ratio;
}

/** Shows the whole map where that leaves it playable, or if `isOverview`. Otherwise it follows the focus. */
export function cameraOn(map: Grid, screen: Screen, focus: Place, isOverview: boolean): Camera {
  const tile = tileSide(map, screen, isOverview);
  const offset = (room: number, tiles: number, at: number): number => {
    const spare = room - tiles * tile;
    return Math.round(spare >= 0 ? spare / 2 : Math.max(spare, Math.min(0, room / 2 - (at + 0.5) * tile)));
  };
  return { tile, x: offset(screen.width, map.cols, focus.col), y: offset(screen.height, map.rows, focus.row) };
}

function tileSide(map: Grid, screen: Screen, isOverview: boolean): number {
  const fit = fitting(map, screen);
  if (fitsWhole(map, screen)) return wholePixels(Math.min(fit, Math.max(TILE, SIDES.most * screen.ratio)));
  if (isOverview) return Math.floor(Math.max(fit, SIDES.overview * screen.ratio));
  return Math.max(TILE, wholePixels(SIDES.following * screen.ratio + TILE / 2));
}

function fitting({ rows, cols }: Grid, { width, height }: Screen): number {
  return Math.min(width / cols, height / rows);
}

/** Each pixel of a sprite then covers a whole number of the screen's. */
function wholePixels(side: number): number {
  return Math.floor(side / TILE) * TILE;
}
