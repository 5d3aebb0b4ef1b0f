import { serveJobs } from '../work/serve.js';
import { expeditionJobs } from './expedition/jobs.js';
import { mazeJobs } from './maze/jobs.js';

const jobs = { ...mazeJobs, ...expeditionJobs };

export type GameJobs = typeof jobs;

serveJobs(jobs);
