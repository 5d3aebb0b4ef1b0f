import { useMemo, useRef, useState } from 'preact/hooks';
import type { GargoteError } from '../../core/errors.js';
import { decodeText } from '../../core/text.js';
import { webError } from '../../display/web-faults.js';
import { bytesOf } from '../shell/files.js';
import { type Draft, keepDraft, listDrafts, newDraft, removeDraft } from './drafts.js';
import type { MapSource, Quest } from './quest.js';

/** A larger map is solved and drawn, but neither edited nor kept. */
const MOST_BYTES_EDITED = 1_000_000;

interface DeskState {
  readonly draft: Draft;
  /** How many maps have been opened. Each gets an editor of its own, with its own undo. */
  readonly opened: number;
  /** A map too large to edit, which lies over the draft until it is closed. */
  readonly large?: { blob: Blob; quest: Quest };
  /** The typed map that the last opening put away. */
  readonly putAside?: Draft;
  /** Why the draft is not being kept. */
  readonly error?: GargoteError;
}

export interface Desk extends DeskState {
  readonly map: MapSource;
  readonly quest: Quest;
  type(text: string): void;
  ask(change: Partial<Quest>): void;
  open(blob: Blob, quest: Quest): Promise<void>;
  /** Takes a draft up, and puts away the one in hand. */
  take(draft: Draft): void;
  dismiss(what: 'large' | 'putAside'): void;
}

let mapsMade = 0;

/** The map being worked on. Every change is kept at once, and nothing typed is ever replaced. */
export function useDesk(sample: () => Draft): Desk {
  const [state, setState] = useState((): DeskState => {
    const { drafts, error } = listDrafts();
    return { draft: drafts[0] ?? sample(), opened: 0, error };
  });
  // Several changes may come before the next render, and a file takes time to read.
  const latest = useRef(state);
  const update = (change: Partial<DeskState>): void => {
    latest.current = { ...latest.current, ...change };
    setState(latest.current);
  };

  const take = (next: Draft): void => {
    const { draft, opened } = latest.current;
    if (!draft.isTyped) removeDraft(draft);
    update({ ...keepDraft(next, {}), opened: opened + 1, large: undefined, putAside: undefined });
  };

  const open = async (blob: Blob, quest: Quest): Promise<void> => {
    if (blob.size > MOST_BYTES_EDITED) return update({ large: { blob, quest }, opened: latest.current.opened + 1 });
    const text = decodeText(await bytesOf(blob));
    if (text.includes('\0')) throw webError({ code: 'binary-file' });
    const { draft } = latest.current;
    take(text === draft.text ? { ...draft, quest } : newDraft(text, quest));
    if (draft.isTyped && text !== draft.text) update({ putAside: draft });
  };

  const ask = (change: Partial<Quest>): void => {
    const { draft, large } = latest.current;
    if (large) update({ large: { ...large, quest: { ...large.quest, ...change } } });
    else update(keepDraft(draft, { quest: { ...draft.quest, ...change } }));
  };

  const content = state.large?.blob ?? state.draft.text;
  return {
    ...state,
    map: useMemo(() => ({ id: ++mapsMade, blob: new Blob([content]) }), [content]),
    quest: (state.large ?? state.draft).quest,
    type: (text) => update(keepDraft(latest.current.draft, { text, isTyped: true })),
    ask,
    open,
    take,
    dismiss: (what) => update({ [what]: undefined }),
  };
}
