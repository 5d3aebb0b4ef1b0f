// What must be done however the process ends: a return, a crash, or a signal.
const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

const duties: (() => void)[] = [];

/** Runs `work`, then `duty`, even if the process ends in between. The latest duty is done first. */
export async function withDuty<T>(duty: () => void, work: () => Promise<T>): Promise<T> {
  if (duties.push(duty) === 1) listen('on');
  try {
    return await work();
  } finally {
    doLatest();
  }
}

function doLatest(): void {
  const duty = duties.pop();
  try {
    duty?.();
  } finally {
    // With no listener, Ctrl-C stops even a search that never yields.
    if (duties.length === 0) listen('off');
  }
}

function doAll(): void {
  try {
    doLatest();
  } finally {
    if (duties.length > 0) doAll();
  }
}

/** Dies of the signal, rather than exits, so that a shell knows what happened. */
export function dieOf(signal: NodeJS.Signals): void {
  doAll();
  process.kill(process.pid, signal);
}

function listen(how: 'on' | 'off'): void {
  process[how]('exit', doAll);
  for (const signal of FATAL_SIGNALS) process[how](signal, dieOf);
}
