import { EXIT, FLOOR } from '../maze.js';
import { type Line, Sketch } from './sketch.js';

export function isWallDrawing(lines: readonly Line[]): boolean {
  return /^[o+][- ]/.test(lines[0].text) && lines.some(({ text }) => text.includes('--') || text.includes('|'));
}

/** Lines of posts and walls take turns with lines of cells. Each cell, wall position and post becomes one tile. */
export function sketchDrawing(drawn: readonly Line[], indent: number): Sketch {
  const [top] = drawn;
  const pitch = /^.[- ]{2}[o+]/.test(top.text) ? 3 : 4;
  const lines = withOpenRows(drawn);
  const cells = Math.ceil((top.text.length - 1) / pitch);
  const sketch = new Sketch(lines.length, 2 * cells + 1);

  lines.forEach(({ text, line }, row) => {
    const refuse = (at: number): void =>
      sketch.refuse({ code: 'bad-wall-drawing', line, sign: text[at] ?? ' ', column: indent + at + 1 });
    for (let col = 0; col < sketch.cols; col++) {
      const place = row * sketch.cols + col;
      const at = (col >> 1) * pitch + (col % 2);
      const width = col % 2 === 0 ? 1 : pitch - 1;
      const signs = text.slice(at, at + width).padEnd(width);
      const wrong = signs.search(WRONG[row % 2][col % 2]);
      // One slip shifts the rest of its line, which is not worth a fault a tile.
      if (wrong >= 0) {
        refuse(at + wrong);
        return;
      }
      if (signs.includes('S')) sketch.markStart(place, line, indent + at + signs.indexOf('S') + 1);
      else if (signs.includes('G')) sketch.tiles[place] = EXIT;
      else if (signs.trim() === '') sketch.tiles[place] = FLOOR;
    }
    const beyond = text.slice(cells * pitch + 1).search(/\S/);
    if (beyond >= 0) refuse(cells * pitch + 1 + beyond);
  });
  if (lines.length % 2 === 0 || lines.length === 1)
    sketch.refuse({ code: 'unfinished-drawing', line: drawn.at(-1)?.line });
  return sketch;
}

/** The first sign out of place in: a post, a wall across; a wall down, a cell. */
const WRONG = [
  [/[^o+]/, /[^- ]|(?<=-) |(?<= )-/],
  [/[^| ]/, /[^SG ]|(?<=\S *)\S/],
];

/** A row of cells with no wall at all is an empty line, which was dropped with the others. */
function withOpenRows(lines: readonly Line[]): Line[] {
  const hasPosts = (line?: Line): boolean => /^[o+]/.test(line?.text ?? '');
  return lines.flatMap((line, index) => {
    const next = lines[index + 1];
    return hasPosts(line) && hasPosts(next) && next.line > line.line + 1
      ? [line, { text: '', line: line.line + 1 }]
      : [line];
  });
}
