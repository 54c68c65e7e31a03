// A trial's samples, as a curve to draw.
import { inFileUnits, type Finding } from '../finding.ts';
import type { Sample } from './load-trial.ts';

const MOST_POINTS = 60;
/** Of the travel. A load that swings or tips lets go of the motor for less than this, which says nothing of its need. */
const NARROW = 0.25;

/** Each point is raised to the lowest top of any stretch that it lies in, which leaves slopes and peaks as they are. */
function withoutDips(points: readonly Sample[]): Sample[] {
  const width = NARROW * Math.abs(points.at(-1)![0] - points[0][0]);
  const stretches = points
    .flatMap(([at]) => [
      { from: at, to: at + width },
      { from: at - width, to: at },
    ])
    .map(({ from, to }) => {
      const holds = (at: number): boolean => at >= from && at <= to;
      return { holds, top: Math.max(...points.filter(([at]) => holds(at)).map(([, need]) => need)) };
    });
  return points.map(([at]) => [at, Math.min(...stretches.filter(({ holds }) => holds(at)).map(({ top }) => top))]);
}

export function curveOf(points: readonly Sample[], angular: boolean): Finding['curve'] {
  const every = Math.ceil(points.length / MOST_POINTS);
  const kept = points.filter((_, i) => i % every === 0 || i === points.length - 1);
  return { angular, points: withoutDips(kept).map(([at, need]) => [inFileUnits(at, angular), need]) };
}
