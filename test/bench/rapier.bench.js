// Rigwright at its defaults beside Rapier, at its defaults and at the cheapest setting that holds every joint to 1 mm.
import v8 from 'node:v8';
import { race, worstError } from './engines/measure.js';
import * as rigwright from './engines/rigwright.js';
import { SCENES } from './engines/scenes.js';

// Otherwise Rapier would be timed while V8 is still optimising its WebAssembly.
v8.setFlagsFromString('--no-liftoff');
const rapier = await import('./engines/rapier.js');

const JOINT_LADDER = [6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192].map((substeps) => ({ substeps, passes: 4 }));
const CONTACT_LADDER = [1, 2, 3, 4, 6].map((splits) => ({ splits, substeps: 4, passes: 2 }));

const figure = (value) => (value >= 100 ? value.toFixed(0) : value.toPrecision(2));
const describe = ({ substeps, passes, splits = 1 }) => `${splits} × ${substeps} × ${passes}`;

/** The first setting that is within `goal` millimetres, or else the last. */
function tune(scene, goal) {
  const ladder = scene.joints.length > 0 && scene.bodies.length < 300 ? JOINT_LADDER : CONTACT_LADDER;
  return ladder.find((setting) => worstError(scene, rapier.start(scene, setting), goal) <= goal) ?? ladder.at(-1);
}

console.log(
  '| Scene | Our error, mm | Rapier at its defaults, mm | Tuned (steps × substeps × passes) | Its error, mm | Our ms | Its ms | Speed-up |',
);
console.log('|---|---|---|---|---|---|---|---|');
for (const [name, scene] of Object.entries(SCENES)) {
  const tuned = tune(scene, scene.joints.length > 0 ? 1 : 10);
  const settings = name === 'beam' ? [tuned, { multibody: true }] : [tuned];
  const errors = [rigwright.start(scene), rapier.start(scene)].map((run) => figure(worstError(scene, run)));
  for (const setting of settings) {
    const error = worstError(scene, rapier.start(scene, setting));
    const [ours, theirs] = race(scene, [() => rigwright.start(scene), () => rapier.start(scene, setting)]);
    const how = setting.multibody ? 'multibody joints' : describe(setting);
    console.log(
      `| ${[name, ...errors, how, figure(error), figure(ours), figure(theirs), `${figure(theirs / ours)}×`].join(' | ')} |`,
    );
  }
}
