// The maps that this browser keeps: one entry each, so that tabs and maps never write over one another.
import * as v from 'valibot';
import { GargoteError } from '../../core/errors.js';
import { webError } from '../../display/web-faults.js';
import { MOST_AMOUNT } from '../../dungeon/dungeon.js';
import { MEASURES } from '../../dungeon/trip.js';
import { KEY_PREFIX, withStorage } from '../shell/storage.js';

const FOLDER = `${KEY_PREFIX}workshop/`;

const Counted = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_AMOUNT));
export const QuestShape = v.object({
  life: Counted,
  from: v.optional(Counted),
  to: v.optional(Counted),
  minimize: v.picklist(MEASURES),
});
const DraftShape = v.object({
  version: v.literal(1),
  text: v.string(),
  quest: QuestShape,
  /** Whether the user has typed in it. If not, it can be had again from where it came, and is not kept for long. */
  isTyped: v.boolean(),
  /** In milliseconds since 1970. */
  changed: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
});

export type Draft = v.InferOutput<typeof DraftShape> & { readonly id: string };

/** What storage refused. It lasts until the tab is closed. */
const unsaved = new Map<string, Draft>();
/** While storage refuses a draft's changes, the older text that it still holds. */
const lastSeen = new Map<string, string | undefined>();

// The page may be showing another part by then, so this is never removed.
addEventListener('beforeunload', (event) => {
  if ([...unsaved.values()].some(({ isTyped }) => isTyped)) event.preventDefault();
});

export function newDraft(text: string, quest: Draft['quest']): Draft {
  return { id: freshId(), version: 1, text, quest, isTyped: false, changed: Date.now() };
}

/** The latest first. An entry that cannot be read is left as it is. */
export function listDrafts(): { drafts: Draft[]; error?: GargoteError } {
  const found = new Map<string, Draft>();
  let error: GargoteError | undefined;
  const refusal = refusalOf(() => {
    for (const key of withStorage(Object.keys).filter((name) => name.startsWith(FOLDER))) {
      const draft = readDraft(key.slice(FOLDER.length));
      if (draft) found.set(draft.id, draft);
      else error = webError({ code: 'draft-unreadable' });
    }
  });
  const drafts = [...new Map([...found, ...unsaved]).values()].sort((a, b) => b.changed - a.changed);
  return { drafts, error: refusal ?? error };
}

/** Keeps a change. If another tab has changed the text since `before`, this one goes on with a copy of its own. */
export function keepDraft(before: Draft, change: Partial<Draft>): { draft: Draft; error?: GargoteError } {
  let draft = { ...before, ...change, changed: Date.now() };
  const error = refusalOf(() => {
    const stored = readDraft(before.id);
    const isChangedElsewhere = stored && stored.text !== (lastSeen.get(before.id) ?? before.text);
    if (isChangedElsewhere) draft = { ...draft, id: freshId() };
    else lastSeen.set(before.id, stored?.text);
    const { id, ...entry } = draft;
    withStorage((storage) => storage.setItem(FOLDER + id, JSON.stringify(entry)));
    lastSeen.delete(before.id);
  });
  unsaved.delete(before.id);
  if (error) unsaved.set(draft.id, draft);
  return { draft, error };
}

export function removeDraft({ id, text }: Draft): void {
  unsaved.delete(id);
  refusalOf(() => {
    const isChangedElsewhere = readDraft(id)?.text !== (lastSeen.get(id) ?? text);
    if (!isChangedElsewhere) withStorage((storage) => storage.removeItem(FOLDER + id));
  });
}

function readDraft(id: string): Draft | undefined {
  const text = withStorage((storage) => storage.getItem(FOLDER + id));
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), DraftShape), text);
  return read.success ? { ...read.output, id } : undefined;
}

function freshId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

function refusalOf(act: () => void): GargoteError | undefined {
  try {
    act();
    return undefined;
  } catch (error) {
    if (error instanceof GargoteError) return error;
    throw error;
  }
}
