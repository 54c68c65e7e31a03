import { reasonOf } from '../../nodes/problem.ts';
import { JOBS, type Jobs } from './jobs.ts';

addEventListener('message', ({ data }: MessageEvent<{ job: keyof Jobs; inputs: unknown[] }>) => {
  try {
    postMessage({ result: (JOBS[data.job] as (...inputs: unknown[]) => unknown)(...data.inputs) });
  } catch (error) {
    postMessage({ fault: reasonOf(error) });
  }
});
