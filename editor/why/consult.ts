import type { Jobs } from './jobs.ts';

let spare: Worker | undefined;

/** Runs a job in a worker that has nothing else to do. After `signal` aborts, it stops and never answers. */
export function consult<Name extends keyof Jobs>(
  signal: AbortSignal,
  job: Name,
  ...inputs: Parameters<Jobs[Name]>
): Promise<ReturnType<Jobs[Name]>> {
  return new Promise((resolve, reject) => {
    if (signal.aborted) return;
    const worker = spare ?? new Worker(new URL('./diagnosis-worker.ts', import.meta.url), { type: 'module' });
    spare = undefined;
    const stop = () => worker.terminate();
    signal.addEventListener('abort', stop);
    worker.onerror = () => {
      stop();
      reject(new Error('its worker could not run. Reload the page.'));
    };
    worker.onmessage = ({ data }: MessageEvent<{ result: ReturnType<Jobs[Name]>; fault?: string }>) => {
      signal.removeEventListener('abort', stop);
      if (spare) stop();
      else spare = worker;
      if (data.fault === undefined) resolve(data.result);
      else reject(new Error(data.fault));
    };
    worker.postMessage({ job, inputs });
  });
}
