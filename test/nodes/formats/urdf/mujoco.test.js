import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { simulate } from '../../../../nodes/index.ts';
import { ARM, read } from './kit.js';

const JOINTS = ['shoulder', 'elbow', 'reach', 'wrist'];
const [SECONDS, SAMPLES] = [1, 10];

/** The positions of the joints at each sample, in radians and metres, by Runge-Kutta at 2,000 steps a second. */
async function fallInMujoco() {
  // It finds its .wasm beside itself, so it cannot be bundled with this test.
  const require = createRequire(`${process.cwd()}/`);
  const mujoco = await (await import(pathToFileURL(require.resolve('@mujoco/mujoco')).href)).default();
  const model = mujoco.MjModel.from_xml_string(ARM);
  Object.assign(model.opt, { timestep: 1 / 2000, integrator: mujoco.mjtIntegrator.mjINT_RK4.value });
  const data = new mujoco.MjData(model);
  const samples = Array.from({ length: SAMPLES }, () => {
    for (let step = 0; step < (2000 * SECONDS) / SAMPLES; step++) mujoco.mj_step(model, data);
    return [...data.qpos];
  });
  data.delete();
  model.delete();
  return samples;
}

function fallHere(rig, rate) {
  const changes = { world: { rate }, motors: { startsOn: false } };
  const run = simulate({
    ...rig,
    nodes: rig.nodes.map((node) => ({ ...node, params: { ...node.params, ...changes[node.id] } })),
  });
  return Array.from({ length: SAMPLES }, () => {
    for (let step = 0; step < (rate * SECONDS) / SAMPLES; step++) run.step();
    return JOINTS.map((id) => run.read(`${id}.position`) * (id === 'reach' ? 1 : Math.PI / 180));
  });
}

test('an arm falls the same here and in MuJoCo', async () => {
  const [theirs, { rig }] = await Promise.all([fallInMujoco(), read(ARM)]);
  const gapAt = (rate) =>
    Math.max(...fallHere(rig, rate).flatMap((ours, i) => ours.map((q, j) => Math.abs(q - theirs[i][j]))));
  JOINTS.forEach((_, j) => expect(Math.max(...theirs.map((sample) => Math.abs(sample[j])))).toBeGreaterThan(0.05));
  expect(gapAt(60)).toBeLessThan(3e-3);
  expect(gapAt(960)).toBeLessThan(5e-5);
});
