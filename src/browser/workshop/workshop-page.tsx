import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { GargoteError } from '../../core/errors.js';
import { Button, FileButton } from '../parts/button.js';
import { ErrorNotice, Notice } from '../parts/notice.js';
import { ShareButton } from '../parts/share-button.js';
import { type PageProps, showAddress } from '../shell/address.js';
import { useFileDrop } from '../shell/files.js';
import { useWords } from '../shell/settings.js';
import type { Draft } from './drafts.js';
import { DraftsDialog } from './drafts-dialog.js';
import { ExportDialog } from './export-dialog.js';
import { GenerateDialog } from './generate-dialog.js';
import { readLink, writeLink } from './link.js';
import { LifePanel, SurveyPanel } from './reports.js';
import { RoutePanel } from './route-panel.js';
import { sampleDraft } from './samples.js';
import { TextPanel } from './text-panel.js';
import { useDesk } from './use-desk.js';
import { useFindings } from './use-findings.js';
import './workshop.css';
import './editor.css';
import './graph.css';

export function WorkshopPage({ query }: PageProps): VNode {
  const { web, language } = useWords();
  const say = web.workshop;
  const desk = useDesk(() => sampleDraft(say.sampleTitle));
  const { map, quest, putAside } = desk;
  const [route, setRoute] = useState<string>();
  const [dialog, setDialog] = useState<'generate' | 'export' | 'drafts'>();
  const [error, setError] = useState<GargoteError>();
  const question = useMemo(() => ({ map, quest, route, language }), [map, quest, route, language]);
  const findings = useFindings(question);
  useLayoutEffect(() => setRoute(undefined), [desk.opened]);

  const attempt = async <T,>(work: () => Promise<T>): Promise<T | undefined> => {
    setError(undefined);
    try {
      return await work();
    } catch (refusal) {
      if (!(refusal instanceof GargoteError)) throw refusal;
      setError(refusal);
      return undefined;
    }
  };
  const close = (): void => setDialog(undefined);
  const open = (blob: Blob, life = quest.life): void => {
    close();
    attempt(() => desk.open(blob, { life, minimize: quest.minimize }));
  };
  const take = (draft: Draft): void => {
    close();
    desk.take(draft);
  };
  const isFileOver = useFileDrop(open);

  useEffect(() => {
    if (query.size === 0) return;
    attempt(async () => {
      const linked = await readLink(query);
      await desk.open(linked.map, linked.quest);
      // Or a reload would open the link again, over what has been typed since.
      showAddress('workshop');
    });
  }, []);

  return (
    <>
      <div class="title-row">
        <h1>{web.pages.workshop}</h1>
        <div class="row tools">
          <Button kind="main" onClick={() => setDialog('generate')}>
            {say.generate.title}
          </Button>
          <FileButton onFile={open}>{say.open}</FileButton>
          <Button onClick={() => setDialog('drafts')}>{say.drafts.title}</Button>
          <Button onClick={() => setDialog('export')}>{say.export.title}</Button>
          <ShareButton link={() => attempt(() => writeLink(map.blob, quest))}>{web.common.share}</ShareButton>
        </div>
      </div>
      {error && <ErrorNotice error={error} onClose={() => setError(undefined)} />}
      {desk.error && <ErrorNotice error={desk.error} />}
      {putAside && (
        <Notice onClose={() => desk.dismiss('putAside')}>
          {say.drafts.putAside} <Button onClick={() => take(putAside)}>{say.drafts.bringBack}</Button>
        </Notice>
      )}
      <div class={isFileOver ? 'workshop file-over' : 'workshop'}>
        <RoutePanel desk={desk} findings={findings} route={route} onRoute={setRoute} />
        <TextPanel desk={desk} read={findings.read} />
        <LifePanel {...findings} />
        <SurveyPanel {...findings} />
      </div>
      {dialog === 'generate' && <GenerateDialog onMap={open} onClose={close} />}
      {dialog === 'export' && <ExportDialog question={question} onClose={close} />}
      {dialog === 'drafts' && <DraftsDialog inHand={desk.draft} onTake={take} onClose={close} />}
    </>
  );
}
