import { blankCanvas, type Pen } from './bitmaps.js';
import { type Terrain, TILE } from './picture.js';

/** Walls and floor are drawn in square patches of this many tiles a side, as they come into sight. */
export const PATCH = 16;
const MOST_PATCHES = 400;
const TILES_TO_A_LAMP = 9;
const TILES_TO_LITTER = 11;

const known = new WeakMap<Terrain, Map<number, HTMLCanvasElement>>();

/** The patch whose first tile is at this row and column. */
export function patchOf(terrain: Terrain, top: number, left: number): HTMLCanvasElement {
  const patches = known.get(terrain) ?? new Map<number, HTMLCanvasElement>();
  const key = top * terrain.cols + left;
  const patch = patches.get(key) ?? drawPatch(terrain, top, left);
  if (patches.size > MOST_PATCHES) patches.clear();
  known.set(terrain, patches.set(key, patch));
  return patch;
}

function drawPatch(terrain: Terrain, top: number, left: number): HTMLCanvasElement {
  const pen = blankCanvas(PATCH * TILE, PATCH * TILE);
  for (let row = top; row < Math.min(top + PATCH, terrain.rows); row++) {
    for (let col = left; col < Math.min(left + PATCH, terrain.cols); col++) {
      pen.setTransform(1, 0, 0, 1, (col - left) * TILE, (row - top) * TILE);
      const isWall = (down: number, right: number): boolean =>
        isInside(terrain, row + down, col + right)
          ? terrain.isWall((row + down) * terrain.cols + col + right)
          : terrain.isBuried;
      (isWall(0, 0) ? drawWall : drawFloor)(pen, terrain, isWall, scatter(row, col));
    }
  }
  return pen.canvas;
}

type Neighbours = (down: number, right: number) => boolean;

function drawFloor(pen: Pen, { scenery }: Terrain, isWall: Neighbours, luck: number): void {
  pen.drawImage(scenery.ink(scenery.ground), 0, 0);
  if (luck % TILES_TO_LITTER === 0) pen.drawImage(scenery.ink(scenery.litter), 1 + (luck % 4), 3 + (luck % 5));
  pen.fillStyle = '#100a1450';
  if (isWall(-1, 0)) pen.fillRect(0, 0, TILE, 2);
  if (isWall(0, -1)) pen.fillRect(0, 0, 1, TILE);
}

function drawWall(pen: Pen, { scenery }: Terrain, isWall: Neighbours, luck: number): void {
  const height = isWall(1, 0) ? TILE : TILE - scenery.face.length;
  pen.fillStyle = scenery.top;
  pen.fillRect(0, 0, TILE, height);
  pen.fillStyle = '#60505030';
  pen.fillRect(2 + (luck % 6), 1 + (luck % (height - 3)), 3, 1);
  pen.fillRect(1 + (luck % 7), 2 + ((luck >> 4) % (height - 3)), 1, 1);

  pen.fillStyle = scenery.rim;
  if (!isWall(-1, 0)) pen.fillRect(0, 0, TILE, 1);
  // Beside a neighbour's face, a wall shows its edge too.
  for (const [side, x] of [
    [-1, 0],
    [1, TILE - 1],
  ]) {
    const from = isWall(0, side) ? TILE - scenery.face.length - 1 : 0;
    if (!isWall(0, side) || !isWall(1, side)) pen.fillRect(x, from, 1, height - from);
  }
  if (height === TILE) return;
  pen.fillRect(0, height - 1, TILE, 1);
  pen.drawImage(scenery.ink(scenery.face), 0, height);
  if (luck % TILES_TO_A_LAMP === 0) pen.drawImage(scenery.ink(scenery.lamp), 4, TILE - scenery.lamp.length - 1);
}

function isInside({ rows, cols }: Terrain, row: number, col: number): boolean {
  return row >= 0 && row < rows && col >= 0 && col < cols;
}

/** Looks like chance, and is the same at every visit. */
function scatter(row: number, col: number): number {
  const mixed = Math.imul(row + 1, 0x9e3779b1) ^ Math.imul(col + 1, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 12;
}
