import { serveJobs } from '../work/serve.js';
import { mazeJobs } from './maze/jobs.js';

const jobs = { ...mazeJobs };

export type GameJobs = typeof jobs;

serveJobs(jobs);
