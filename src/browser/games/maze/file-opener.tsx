import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { End, MazeFault } from '../../../maze/faults.js';
import type { Maze } from '../../../maze/maze.js';
import { Button } from '../../parts/button.js';
import { Dialog } from '../../parts/dialog.js';
import { TextField } from '../../parts/fields.js';
import { JobStatus } from '../../parts/job-status.js';
import { ErrorNotice } from '../../parts/notice.js';
import { useWords } from '../../shell/settings.js';
import { useJob } from '../../work/use-job.js';
import { errands } from '../jobs.js';
import type { OpenedFile } from '../play/doorway.js';

type Ends = Partial<Record<End, string>>;

interface OpenerProps {
  file: OpenedFile;
  onOpen(maze: Maze): void;
  onClose(): void;
}

/** Reads a maze's file, and asks for the start and the exit where the drawing marks none. */
export function FileOpener({ file, onOpen, onClose }: OpenerProps): VNode | null {
  const { web } = useWords();
  const say = web.games.maze;
  const [typed, setTyped] = useState<Ends>();
  const [ends, setEnds] = useState<Ends>({});
  const job = useJob(
    errands,
    'openMaze',
    useMemo(() => ({ ...file, ends }), [file, ends]),
  );
  const { value: maze, error } = job;

  useLayoutEffect(() => {
    const faults = (error?.faults ?? []) as MazeFault[];
    const missing = faults.flatMap((fault) => (fault.code === 'missing-end' ? [[fault.end, '']] : []));
    if (maze) onOpen(maze);
    else if (missing.length > 0 && missing.length === faults.length) setTyped(Object.fromEntries(missing));
  }, [maze, error]);

  if (!typed) return error ? <ErrorNotice error={error} onClose={onClose} /> : <JobStatus job={job} />;
  const submit = (event: Event): void => {
    event.preventDefault();
    setEnds({ ...typed });
  };
  return (
    <Dialog title={say.askEnds(file.name)} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p>{say.endsHelp}</p>
        <div class="pair">
          {(Object.entries(typed) as [End, string][]).map(([end, value]) => (
            <TextField
              key={end}
              label={say.ends[end]}
              value={value}
              onChange={(place) => setTyped({ ...typed, [end]: place })}
            />
          ))}
        </div>
        {error && error.code !== 'missing-end' && <ErrorNotice error={error} />}
        <div class="row">
          <Button kind="main" type="submit">
            {say.open}
          </Button>
          <Button onClick={onClose}>{web.common.cancel}</Button>
        </div>
      </form>
    </Dialog>
  );
}
