import { reasonOf } from '../../nodes/problem.ts';
import { Extensions } from './extensions.ts';
import { QUESTIONS, WATCHERS } from './on-demand.ts';
import type { Answer, Request } from './protocol.ts';
import { Runner } from './runner.ts';

const extensions = new Extensions(QUESTIONS, WATCHERS);
const runner = new Runner(() => performance.now(), extensions);

onmessage = async ({ data }: MessageEvent<Request>) => {
  try {
    await extensions.load(data);
    const report = runner.answer(data);
    const { poses, joints, asleep } = report.frame;
    postMessage(report, { transfer: [poses.buffer, joints.buffer, asleep.buffer] });
  } catch (error) {
    console.error(error);
    postMessage({ failure: reasonOf(error) } satisfies Answer);
  }
};
