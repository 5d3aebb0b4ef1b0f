import type { Art } from './palette.js';

const CLEAR = '.';

/** Puts a picture together from sprites and plain blocks. What falls outside it is dropped. */
export class Easel {
  private readonly rows: string[][];

  constructor(width: number, height: number) {
    this.rows = Array.from({ length: height }, () => Array(width).fill(CLEAR));
  }

  get art(): Art {
    return this.rows.map((row) => row.join(''));
  }

  /** Covers a block with one ink, or with a sprite repeated. */
  fill(cover: string | Art, left: number, top: number, width: number, height: number): this {
    const tile = typeof cover === 'string' ? [cover] : cover;
    for (let y = 0; y < height; y++) {
      const inks = tile[y % tile.length];
      const row = this.rows[top + y] ?? [];
      for (let x = 0; x < width; x++) {
        const ink = inks[x % inks.length];
        if (ink !== CLEAR && left + x in row) row[left + x] = ink;
      }
    }
    return this;
  }

  /** The same, with a dark line around it. */
  box(cover: string | Art, left: number, top: number, width: number, height: number): this {
    return this.fill('k', left - 1, top - 1, width + 2, height + 2).fill(cover, left, top, width, height);
  }

  stamp(sprite: Art, left: number, top: number): this {
    return this.fill(sprite, left, top, sprite[0].length, sprite.length);
  }
}

/** One pixel larger all round, for a dark line that sets it off from any ground. */
export function outlined(sprite: Art): Art {
  const shadow = sprite.map((row) => row.replace(/\w/g, 'k'));
  const easel = new Easel(sprite[0].length + 2, sprite.length + 2);
  return easel.stamp(shadow, 0, 1).stamp(shadow, 2, 1).stamp(shadow, 1, 0).stamp(shadow, 1, 2).stamp(sprite, 1, 1).art;
}

export function mirrored(sprite: Art): Art {
  return sprite.map((row) => [...row].reverse().join(''));
}
