import type { Answer, Request } from './protocol.ts';
import { Runner } from './runner.ts';

const runner = new Runner(() => performance.now());

onmessage = ({ data }: MessageEvent<Request>) => {
  try {
    const report = runner.answer(data);
    const { poses, joints, asleep } = report.frame;
    postMessage(report, { transfer: [poses.buffer, joints.buffer, asleep.buffer] });
  } catch (error) {
    console.error(error);
    postMessage({ failure: error instanceof Error ? error.message : String(error) } satisfies Answer);
  }
};
