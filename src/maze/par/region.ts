import { NOWHERE } from '../grid.js';
import { EXIT, openBeside, type Terrain } from '../maze.js';

/** The tiles within `radius` steps of some places, or nothing if there are more than `most`. */
export function regionAround(
  terrain: Terrain,
  places: readonly number[],
  radius: number,
  most: number,
): Set<number> | undefined {
  if (places.length > most) return undefined;
  const region = new Set(places);
  for (let ring = [...region], steps = 0; steps < radius && ring.length > 0; steps++) {
    const outer: number[] = [];
    for (const place of ring) {
      for (let side = 0; side < 4 && terrain.tiles[place] !== EXIT; side++) {
        const next = openBeside(terrain, place, side);
        if (next === NOWHERE || region.has(next)) continue;
        region.add(next);
        outer.push(next);
      }
    }
    if (region.size > most) return undefined;
    ring = outer;
  }
  return region;
}
