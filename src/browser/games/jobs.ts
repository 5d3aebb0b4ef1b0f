import { JobRunner } from '../work/job-runner.js';
import type { GameJobs } from './games.worker.js';

const start = (): Worker => new Worker(new URL('./games.worker.ts', import.meta.url), { type: 'module' });

/** For what the player is waiting for. */
export const errands = new JobRunner<GameJobs>(start);
/** For par, which may take long, and must not hold a hint up. */
export const searches = new JobRunner<GameJobs>(start);
