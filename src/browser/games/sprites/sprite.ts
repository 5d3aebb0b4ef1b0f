import { outlined } from '../../art/easel.js';
import { type Art, art } from '../../art/palette.js';

/** Reads a sprite that is drawn in the source, and puts a dark line round it. Figures face right. */
export function sprite(drawing: TemplateStringsArray): Art {
  return outlined(art(drawing));
}
