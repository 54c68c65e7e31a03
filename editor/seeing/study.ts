import { computed } from 'vue';
import { EMPTY_RIG, type Rig } from '../../nodes/document/rig.ts';
import { reasonOf } from '../../nodes/problem.ts';
import { notify } from '../state/notices.ts';
import { runRig } from '../subrigs/run-rig.ts';
import type { Jobs, News } from './study-worker.ts';

/** All of the open rig that has an effect on a run. It is the same object until that changes. */
export const studiedRig = computed<Rig>((before) => {
  const { nodes, wires, subrigs } = runRig.value;
  const isSame = before?.nodes === nodes && before.wires === wires && before.subrigs === subrigs;
  return isSame ? before : { ...EMPTY_RIG, nodes, wires, subrigs };
});

/** A worker that does one job at a time, until `signal` ends it. */
export class Study {
  private readonly worker = new Worker(new URL('./study-worker.ts', import.meta.url), { type: 'module' });
  private reject?: (cause: unknown) => void;
  onProgress?: (progress: number) => void;

  constructor(private readonly signal: AbortSignal) {
    const end = () => {
      this.worker.terminate();
      this.reject?.(signal.reason);
    };
    if (signal.aborted) end();
    else signal.addEventListener('abort', end, { once: true });
  }

  run<Job extends keyof Jobs>(job: Job, ...given: Parameters<Jobs[Job]>): Promise<ReturnType<Jobs[Job]>> {
    return new Promise((resolve, reject) => {
      this.signal.throwIfAborted();
      this.reject = reject;
      this.worker.onerror = ({ message }) => reject(new Error(message || 'its program could not be loaded'));
      this.worker.onmessage = ({ data }: MessageEvent<News>) => {
        if ('progress' in data) this.onProgress?.(data.progress);
        else if ('failure' in data) reject(new Error(data.failure));
        else resolve(data.result as ReturnType<Jobs[Job]>);
      };
      this.worker.postMessage({ job, given });
    });
  }
}

/** Does `work`, which `control` may cancel, and then ends its workers. A failure becomes a notice about `subject`. */
export async function attempt(
  subject: string,
  control: AbortController,
  work: (signal: AbortSignal) => Promise<unknown>,
): Promise<void> {
  try {
    await work(control.signal);
  } catch (error) {
    const cause = reasonOf(error);
    if (!control.signal.aborted) notify(`${subject} stopped: ${cause}`, { kind: 'error' });
  }
  control.abort();
}
