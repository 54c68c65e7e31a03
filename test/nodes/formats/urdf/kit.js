// Short ways to write and read URDF files in tests.
import { expect } from 'vitest';
import { parseRig } from '../../../../nodes/file/parse.ts';
import { stringifyRig } from '../../../../nodes/file/stringify.ts';
import { importFile } from '../../../../nodes/formats/formats.ts';
import { simulate } from '../../../../nodes/index.ts';

const bytesOf = (content) => (typeof content === 'string' ? new TextEncoder().encode(content) : content);

/** `content` and the values of `companions` are text or bytes. */
export const read = (content, companions = {}, name = 'test.urdf') =>
  importFile({
    name,
    bytes: bytesOf(content),
    companion: async (path) => (Object.hasOwn(companions, path) ? bytesOf(companions[path]) : undefined),
  });

/** The import, saved, opened again and started. It must have no problem. */
export async function start(content, companions) {
  const { rig, losses, refusal } = await read(content, companions);
  expect(refusal).toBeUndefined();
  const saved = parseRig(stringifyRig(rig));
  const run = simulate(saved.rig);
  expect([...saved.problems, ...run.problems]).toEqual([]);
  const params = (id) => rig.nodes.find((node) => node.id === id)?.params;
  function wait(seconds) {
    for (let step = 0; step < Math.round(seconds * run.rate); step++) run.step();
  }
  const turn = (name, value) => run.send({ type: 'knob', node: `${name}-knob`, value });
  return { rig, run, params, wait, turn, losses: losses.join('\n') };
}

export const robot = (...elements) => `<?xml version="1.0"?>\n<robot name="test">\n${elements.join('\n')}\n</robot>\n`;

export const inertial = (mass, origin = '', inertia = 'ixx="0.01" iyy="0.01" izz="0.01" ixy="0" ixz="0" iyz="0"') =>
  `<inertial><origin ${origin}/><mass value="${mass}"/><inertia ${inertia}/></inertial>`;

const holder =
  (tag) =>
  (shape, origin = '', more = '') =>
    `<${tag}><origin ${origin}/><geometry><${shape}/></geometry>${more}</${tag}>`;
export const [collision, visual] = [holder('collision'), holder('visual')];

export const link = (name, content = inertial(1) + collision('box size="0.1 0.1 0.1"')) =>
  `<link name="${name}">${content}</link>`;

export const joint = (name, type, parent, child, content = '') =>
  `<joint name="${name}" type="${type}"><parent link="${parent}"/><child link="${child}"/>${content}</joint>`;

/** Every frame is askew, so a wrong order or sign anywhere changes how it falls. */
export const ARM = robot(
  link('base'),
  link(
    'upper',
    inertial(
      2.5,
      'xyz="0.2 0.01 0.03" rpy="0.3 -0.2 0.5"',
      'ixx="0.02" iyy="0.05" izz="0.06" ixy="0.004" ixz="-0.003" iyz="0.002"',
    ),
  ),
  link(
    'fore',
    inertial(1.2, 'xyz="0.15 -0.02 0"', 'ixx="0.004" iyy="0.012" izz="0.011" ixy="0.001" ixz="0" iyz="0"') +
      collision('cylinder radius="0.02" length="0.1"', 'xyz="0.15 0 0" rpy="0 1.2 0.4"'),
  ),
  link(
    'camera',
    inertial(0.4, 'xyz="0 0.02 0.01" rpy="1 0 0.2"', 'ixx="0.001" iyy="0.002" izz="0.0025" ixy="0" ixz="0" iyz="0"'),
  ),
  link('ram', inertial(0.5, 'xyz="0.05 0 0"')),
  link('hand', inertial(0.3, 'xyz="0.04 0.05 0"')),
  joint(
    'shoulder',
    'continuous',
    'base',
    'upper',
    '<origin xyz="0 0 1.5" rpy="0.2 0.1 -0.4"/><axis xyz="0 1 0"/><dynamics damping="0.05"/>',
  ),
  joint(
    'elbow',
    'revolute',
    'upper',
    'fore',
    '<origin xyz="0.4 0 0.05" rpy="-0.5 0.3 0.7"/><axis xyz="0 0.6 0.8"/><limit lower="-9" upper="9" effort="50" velocity="2"/>',
  ),
  joint('mount', 'fixed', 'fore', 'camera', '<origin xyz="0.2 0.05 0" rpy="0.4 0.9 -1.1"/>'),
  joint(
    'reach',
    'prismatic',
    'camera',
    'ram',
    '<origin xyz="0.1 0 0"/><axis xyz="-1 0 0"/><limit lower="-5" upper="5" effort="90" velocity="1"/><dynamics damping="20"/>',
  ),
  joint('wrist', 'continuous', 'ram', 'hand', '<origin xyz="0.1 0 0" rpy="0 1.5707963 0"/>'),
);
