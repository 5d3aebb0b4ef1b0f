// What is drawn to guide the player, and is no part of the dungeon.
import type { Direction } from '../../../maze/grid.js';
import { type Art, art } from '../../art/palette.js';
import { TILE } from '../board/picture.js';
import { sprite } from './sprite.js';

export const CURSOR = art`
  WWW......WWW
  W..........W
  W..........W
  ............
  ............
  ............
  ............
  ............
  ............
  W..........W
  W..........W
  WWW......WWW`;

export const FOOTPRINT = sprite`
  WW
  WW`;

export const CHART = sprite`
  wwWWwwWWww
  wbbbbbWWww
  wwWWwbWWww
  wwbbbbWRwR
  wwbWwwWWRw
  wwbbbbbRwR
  wwWWwwWWww`;

const UP = sprite`
  ...yy...
  ..yyyy..
  .yyyyyy.
  yyyyyyyy
  ..OyyO..
  ..OyyO..
  ..OyyO..
  ..OOOO..`;

/** A quarter turn, anticlockwise. */
function turned(drawing: Art): Art {
  return [...drawing[0]].map((_, x) => drawing.map((row) => row[x]).join('')).reverse();
}

/** A drawing that points up, in each of the four directions. */
export function facings(up: Art): Record<Direction, Art> {
  const left = turned(up);
  const down = turned(left);
  return { up, left, down, right: turned(down) };
}

/** The clear rows behind each put it on the next tile, so that it does not hide the player. */
export const ARROWS = facings([...UP, ...Array<string>(2 * TILE).fill('.'.repeat(UP[0].length))]);

export const DIE = sprite`
  .WWWWWWW.
  WWWWWWWWw
  WWkWWWkWw
  WWWWWWWWw
  WWWWRWWWw
  WWWWWWWWw
  WWkWWWkWw
  WWWWWWWWw
  .wwwwwww.`;

/** The Doctor's way. Its shape tells it from the player's own. */
export const WAYMARK = sprite`
  .yy.
  yOOy
  yOOy
  .yy.`;

/** Under the hero's feet, to be found at a glance. */
export const HALO = art`
  ................
  ................
  ................
  ................
  ................
  ................
  ................
  ....OOOOOOOO....
  ..OO........OO..
  .y............y.
  ..yy........yy..
  ....yyyyyyyy....`;
