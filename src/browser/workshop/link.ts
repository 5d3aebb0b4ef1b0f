// A map in a link: its text, deflated, in base64url. The stream's checksum shows up a link that was cut short.
import * as v from 'valibot';
import { webError } from '../../display/web-faults.js';
import { linkTo } from '../shell/address.js';
import { QuestShape } from './drafts.js';
import type { Quest } from './quest.js';

/** Longer links get cut by mail and chat programs. */
const MOST_LINK_LETTERS = 8000;

export async function writeLink(map: Blob, quest: Quest): Promise<string> {
  const packed = await through(map, new CompressionStream('deflate'));
  if (packed.length > (MOST_LINK_LETTERS * 3) / 4) throw webError({ code: 'too-large-for-link' });
  const letters = btoa(String.fromCharCode(...packed));
  const settings = Object.entries(quest).flatMap(([key, value]) => (value === undefined ? [] : [[key, `${value}`]]));
  const text = letters.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  // The map comes last, so that a cut is always noticed.
  return linkTo('workshop', { ...Object.fromEntries(settings), map: text });
}

export async function readLink(query: URLSearchParams): Promise<{ map: Blob; quest: Quest }> {
  const text = query.get('map') ?? '';
  if (text.length > MOST_LINK_LETTERS) throw webError({ code: 'bad-link' });
  const number = (key: string): number | undefined => (query.has(key) ? Number(query.get(key)) : undefined);
  try {
    const settings = { life: number('life'), from: number('from'), to: number('to') };
    const quest = v.parse(QuestShape, { ...settings, minimize: query.get('minimize') ?? 'steps' });
    const packed = Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (c) => c.charCodeAt(0));
    return { map: new Blob([await through(new Blob([packed]), new DecompressionStream('deflate'))]), quest };
  } catch {
    throw webError({ code: 'bad-link' });
  }
}

async function through(blob: Blob, filter: GenericTransformStream): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await new Response(blob.stream().pipeThrough(filter)).arrayBuffer());
}
