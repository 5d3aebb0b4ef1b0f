// What a game hands to the board to be drawn. It holds no rule and no word.
import type { Place, Tone } from '../../../display/scene.js';
import type { Direction, Grid } from '../../../maze/grid.js';
import type { Art } from '../../art/palette.js';
import type { Scenery } from './sceneries.js';

/** The side of a tile, in the pixels of the sprites. */
export const TILE = 12;

/** What never changes, and so is drawn once. Keep the same object for as long as the walls are the same. */
export interface Terrain extends Grid {
  readonly scenery: Scenery;
  /** Whether the rock goes on past the edges of the map. */
  readonly isBuried: boolean;
  isWall(place: number): boolean;
}

export const HERO = -1;

/** Someone who moves, or could. */
export interface Figure {
  /** The same from one picture to the next. */
  readonly id: number;
  readonly place: number;
  readonly sprite: Art;
}

export interface Picture {
  readonly terrain: Terrain;
  readonly hero: Figure;
  thingAt(place: number): Art | undefined;
  /** Everyone else, from one place to another in reading order. */
  figuresBetween(first: number, last: number): Figure[];
}

/** A number or a word that rises from a tile. */
export interface Pop {
  readonly place: number;
  readonly text: string;
  readonly tone: Tone;
}

/** How a picture takes over from the one before. */
export interface Motion {
  readonly milliseconds: number;
  readonly pops?: readonly Pop[];
  /** A blow, or a walk into a wall: the figure leans that way, and comes back. */
  readonly lunge?: { readonly id: number; readonly rows: number; readonly cols: number };
  /** Who is hit. */
  readonly hurt?: number;
}

/** What is drawn over a picture to guide the player. */
export interface Guides {
  /** Where a click would lead. */
  readonly trail?: readonly number[];
  readonly cursor?: number;
  /** What the camera follows, when that is not the hero. */
  readonly focus?: number;
  readonly signs?: readonly (Place & { readonly sprite: Art })[];
}

export function lungeOf(id: number, direction: Direction): Motion['lunge'] {
  const sign = direction === 'up' || direction === 'left' ? -1 : 1;
  return direction === 'up' || direction === 'down' ? { id, rows: sign, cols: 0 } : { id, rows: 0, cols: sign };
}
