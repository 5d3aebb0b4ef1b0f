import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Art, PALETTE } from './palette.js';

/** A sprite as decoration: words beside it must say what it shows. */
export function Pixels({ art, scale = 1, class: name = '' }: { art: Art; scale?: number; class?: string }): VNode {
  const [width, height] = [art[0].length, art.length];
  const paths = useMemo(() => inked(art), [art]);
  return (
    <svg
      class={`pixels ${name}`}
      viewBox={`0 0 ${width} ${height}`}
      width={width * scale}
      height={height * scale}
      aria-hidden="true"
    >
      {paths}
    </svg>
  );
}

/** One path for each ink. */
function inked(art: Art): VNode[] {
  const strokes = new Map<string, string>();
  art.forEach((row, y) => {
    for (const { 0: run, 1: ink, index: x } of row.matchAll(/(\w)\1*/g)) {
      if (ink in PALETTE) strokes.set(ink, `${strokes.get(ink) ?? ''}M${x} ${y}h${run.length}v1H${x}z`);
    }
  });
  return [...strokes].map(([ink, d]) => <path key={ink} fill={PALETTE[ink]} d={d} />);
}
