import { useEffect, useMemo, useState } from 'preact/hooks';
import type { GargoteError } from '../../core/errors.js';
import type { Input, JobRunner, Output } from './job-runner.js';
import type { Jobs } from './serve.js';

const SLOW_MILLISECONDS = 250;

export interface Job<T> {
  /** A job is `working` for its first moment, and `slow` from when it is worth saying so. */
  readonly status: 'idle' | 'working' | 'slow' | 'done' | 'failed' | 'cancelled';
  /** The answer for the present input, and never for an earlier one. */
  readonly value?: T;
  /** The same, but the last answer stays while the job is `working`, so that a view does not blink. */
  readonly shown?: T;
  readonly error?: GargoteError;
  cancel(): void;
  retry(): void;
}

type Progress<T> = Pick<Job<T>, 'status' | 'value' | 'error'> & { of?: AbortController };

/** Runs a job whenever `input` is a new object (so keep it in `useMemo`), and cancels the one before. */
export function useJob<J extends Jobs, Name extends keyof J & string>(
  runner: JobRunner<J>,
  name: Name,
  input: Input<J, Name> | undefined,
): Job<Output<J, Name>> {
  const [attempt, setAttempt] = useState(0);
  const [progress, setProgress] = useState<Progress<Output<J, Name>>>({ status: 'idle' });
  const control = useMemo(() => new AbortController(), [name, input, attempt]);

  useEffect(() => {
    if (input === undefined) return setProgress({ status: 'idle' });
    const report = (news: typeof progress): void => {
      clearTimeout(timer);
      if (!control.signal.aborted) setProgress({ ...news, of: control });
    };
    const timer = setTimeout(() => report({ status: 'slow' }), SLOW_MILLISECONDS);
    runner.run(name, input, control.signal).then(
      (value) => report({ status: 'done', value }),
      (error) => report({ status: 'failed', error }),
    );
    return () => control.abort();
  }, [control]);

  const actions = {
    cancel(): void {
      control.abort();
      setProgress({ status: 'cancelled', of: control });
    },
    retry: (): void => setAttempt(attempt + 1),
  };
  if (input === undefined) return { status: 'idle', ...actions };
  const { of, ...known } = progress;
  return { ...(of === control ? known : { status: 'working' }), shown: known.value, ...actions };
}
