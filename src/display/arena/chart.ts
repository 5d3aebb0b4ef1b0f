// What the arena's two SVG charts have in common.
import { escapeXml } from '../escape.js';

export const INK = '#22262b';
export const FAINT_INK = '#5b636d';
export const RULE = '#dde1e6';
/** Blue and orange stay apart for colour-blind readers. */
export const AHEAD = '#2f7fc1';
export const BEHIND = '#e07b28';
export const MARGIN = 24;

type Attributes = Readonly<Record<string, string | number>>;

export function shape(name: string, attributes: Attributes): string {
  return `<${name}${spelt(attributes)}/>`;
}

export function label(x: number, y: number, text: string, attributes: Attributes = {}): string {
  return `<text${spelt({ x, y, ...attributes })}>${escapeXml(text)}</text>`;
}

/** A picture with a title and a subtitle at its top, made wider if they need it. */
export function chart(
  size: { width: number; height: number },
  title: string,
  subtitle: string,
  body: string[],
): string {
  const width = Math.ceil(Math.max(size.width, 2 * MARGIN + Math.max(1.4 * textWidth(title), textWidth(subtitle))));
  const { height } = size;
  const font = { 'font-family': 'system-ui, sans-serif', 'font-size': 13, fill: INK };
  return [
    `<svg xmlns="http://www.w3.org/2000/svg"${spelt({ width, height, viewBox: `0 0 ${width} ${height}`, role: 'img', ...font })}>`,
    `<title>${escapeXml(title)}</title>`,
    shape('rect', { width, height, fill: '#fff' }),
    label(MARGIN, 34, title, { 'font-size': 17, 'font-weight': 'bold' }),
    label(MARGIN, 56, subtitle, { fill: FAINT_INK }),
    ...body,
    '</svg>\n',
  ].join('\n');
}

/** A guess on the wide side: the reader's font is not known. */
export function textWidth(text: string): number {
  return [...text].reduce((width, letter) => width + (letter < '\u2e80' ? 7.4 : 14), 0);
}

function spelt(attributes: Attributes): string {
  return Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${typeof value === 'number' ? Number(value.toFixed(2)) : value}"`)
    .join('');
}
