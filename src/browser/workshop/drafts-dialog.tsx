import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { excerpt } from '../../core/text.js';
import { Button } from '../parts/button.js';
import { Dialog } from '../parts/dialog.js';
import { useWords } from '../shell/settings.js';
import { type Draft, listDrafts, removeDraft } from './drafts.js';
import { blankDraft, sampleDraft } from './samples.js';

interface DraftsProps {
  inHand: Draft;
  onTake(draft: Draft): void;
  onClose(): void;
}

/** The other maps that have been typed in this browser. */
export function DraftsDialog({ inHand, onTake, onClose }: DraftsProps): VNode {
  const { web, language } = useWords();
  const say = web.workshop.drafts;
  const [doomed, setDoomed] = useState<string>();
  const others = listDrafts().drafts.filter(({ id, isTyped }) => isTyped && id !== inHand.id);
  const remove = (draft: Draft): void => {
    if (doomed === draft.id) removeDraft(draft);
    setDoomed(doomed === draft.id ? undefined : draft.id);
  };
  return (
    <Dialog title={say.title} onClose={onClose}>
      <p class="faint">{others.length > 0 ? say.kept : say.none}</p>
      {others.map((draft) => (
        <div key={draft.id} class="row draft">
          <div>
            <code>{excerpt(draft.text.trim().split(/[\r\n]/, 1)[0])}</code>
            <p class="faint">
              {new Date(draft.changed).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' })}
            </p>
          </div>
          <Button onClick={() => onTake(draft)}>{say.open}</Button>
          <Button kind="quiet" onClick={() => remove(draft)}>
            {doomed === draft.id ? say.sure : say.remove}
          </Button>
        </div>
      ))}
      <div class="row">
        <Button onClick={() => onTake(blankDraft())}>{say.blank}</Button>
        <Button onClick={() => onTake(sampleDraft(web.workshop.sampleTitle))}>{say.sample}</Button>
        <Button kind="main" onClick={onClose}>
          {web.common.close}
        </Button>
      </div>
    </Dialog>
  );
}
