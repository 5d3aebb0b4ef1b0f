import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../parts/button.js';
import { Dialog } from '../parts/dialog.js';
import { JobStatus } from '../parts/job-status.js';
import { download } from '../shell/files.js';
import { useWords } from '../shell/settings.js';
import { useJob } from '../work/use-job.js';
import type { Question } from './quest.js';
import { errands } from './use-findings.js';
import type { Format } from './workshop.worker.js';

const FILES: Record<Format, [name: string, type: string]> = {
  guild: ['map-clean.txt', 'text/plain'],
  json: ['map.json', 'application/json'],
  dot: ['map.dot', 'text/vnd.graphviz'],
  svg: ['map.svg', 'image/svg+xml'],
};

export function ExportDialog({ question, onClose }: { question: Question; onClose(): void }): VNode {
  const { workshop, common } = useWords().web;
  const say = workshop.export;
  const [asked, ask] = useState<Question & { format: Format }>();
  const job = useJob(errands, 'write', asked);

  useEffect(() => {
    if (!job.value || !asked) return;
    const [name, type] = FILES[asked.format];
    download(name, job.value, type);
  }, [job.value]);

  return (
    <Dialog title={say.title} onClose={onClose}>
      <Button onClick={() => download('map.txt', question.map.blob)}>{say.asTyped}</Button>
      {(Object.keys(FILES) as Format[]).map((format) => (
        <Button key={format} onClick={() => ask({ ...question, format })}>
          {say.formats[format]}
        </Button>
      ))}
      <JobStatus job={job} />
      <Button kind="main" onClick={onClose}>
        {common.close}
      </Button>
    </Dialog>
  );
}
