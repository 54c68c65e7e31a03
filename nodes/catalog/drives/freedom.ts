// Which freedom of a joint a limit or a motor acts on.
import type { Freedom } from '../../../engine/joints/definition.ts';
import type { JointLink } from '../declaration.ts';
import { choice } from '../inputs.ts';
import { measureOf, type Measure } from '../quantities.ts';

export const FREEDOM_LABELS: Readonly<Record<Freedom, string>> = {
  x: 'Slide x',
  y: 'Slide y',
  z: 'Slide z',
  rx: 'Turn x',
  ry: 'Turn y',
  rz: 'Turn z',
};

export const freedomInput = choice(
  'Freedom',
  'The motion that it acts on: x is the joint’s axis and y its normal. A wheel rolls on Turn x, and steers on Turn y.',
  { main: 'Main', ...FREEDOM_LABELS },
  {
    timing: 'fixed',
    applies: (values, { driven }) =>
      values.freedom !== 'main' || driven.length === 0 || driven.some((joint) => joint.freedoms.length > 1),
    offers: (name, { driven }) =>
      name === 'main' || driven.every((joint) => joint.freedoms.some((freedom) => freedom === name)),
  },
);

export const chosenFreedom = (chosen: Freedom | 'main', freedoms: readonly Freedom[]): Freedom =>
  chosen === 'main' ? freedoms[0] : chosen;

export const nameJoint = (joint: JointLink): string => `"${joint.node}" (${joint.title})`;

export const hasFreedoms = (joint: JointLink, ...wanted: Freedom[]): boolean =>
  wanted.every((freedom) => joint.freedoms.includes(freedom));

export function fitFreedom(chosen: Freedom | 'main', joint: JointLink): Measure | { refusal: string } {
  if (joint.freedoms.length === 0) {
    return {
      refusal: `${nameJoint(joint)} has no free motion to act on. Wire it to a joint that moves, such as a hinge.`,
    };
  }
  const freedom = chosenFreedom(chosen, joint.freedoms);
  if (hasFreedoms(joint, freedom)) return measureOf(freedom);
  return { refusal: `${nameJoint(joint)} has no freedom ${freedom}. Set freedom to ${joint.freedoms.join(' or ')}.` };
}
