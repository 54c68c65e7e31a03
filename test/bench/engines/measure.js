import { Quaternion, Vector3 } from 'three';

const processorMs = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

/** Processor milliseconds for a step, over `steps` of them. */
export function timeSteps(run, steps) {
  const started = processorMs();
  for (let i = 0; i < steps; i++) run.step();
  return (processorMs() - started) / steps;
}

/** The time of a step through the whole scene, for each way to start it: the best of a few turns, as noise only adds. */
export function race(scene, starters) {
  const best = starters.map(() => Infinity);
  for (let turn = 0, began = processorMs(); turn < 2 || (turn < 8 && processorMs() - began < 3000); turn++) {
    starters.forEach((start, i) => {
      const run = start();
      run.step();
      best[i] = Math.min(best[i], timeSteps(run, 60 * scene.seconds));
      run.free?.();
    });
  }
  return best;
}

/** The widest gap of any joint in millimetres, from the bodies' poses alone. It stops looking once that passes `enough`. */
export function worstError({ bodies, joints, seconds }, run, enough = Infinity) {
  const carried = (poses, body, point) => {
    const now = new Vector3(...point);
    if (body === undefined) return now;
    now.sub(new Vector3(...bodies[body].position)).applyQuaternion(new Quaternion(...poses[body].quaternion));
    return now.add(new Vector3(...poses[body].position));
  };
  const pairs = joints.length > 0 ? joints : [{ b: bodies.length - 1, anchor: bodies.at(-1).position }];
  let worst = 0;
  for (let step = 0; step < 60 * seconds && worst <= enough; step++) {
    run.step();
    const poses = run.poses();
    for (const { a, b, anchor } of pairs)
      worst = Math.max(worst, 1000 * carried(poses, a, anchor).distanceTo(carried(poses, b, anchor)));
  }
  run.free?.();
  return worst;
}
