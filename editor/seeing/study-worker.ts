// Runs copies of the rig, out of the way of the run itself.
import { reasonOf } from '../../nodes/problem.ts';
import { replayPast } from '../../nodes/readings/channels.ts';
import { substepsNeeded } from '../../nodes/readings/classroom.ts';
import { measureRun } from '../../nodes/readings/sweep.ts';
import { Twin } from './compare/twin.ts';

const twin = new Twin(() => performance.now());

const JOBS = {
  replayPast,
  measureRun,
  substepsNeeded: (...[rig, solver, classroom, demand]: Parameters<typeof substepsNeeded>) =>
    substepsNeeded(rig, solver, classroom, demand, (progress) => tell({ progress })),
  follow: twin.follow.bind(twin),
};

export type Jobs = typeof JOBS;
export type News = { readonly progress: number } | { readonly result: unknown } | { readonly failure: string };

const tell = (news: News): void => postMessage(news);

onmessage = ({ data }: MessageEvent<{ job: keyof Jobs; given: unknown[] }>) => {
  try {
    tell({ result: Reflect.apply(JOBS[data.job], undefined, data.given) });
  } catch (error) {
    console.error(error);
    tell({ failure: reasonOf(error) });
  }
};
