import { FREEDOMS, type Freedom } from '../../../../engine/joints/definition.ts';
import type { Input } from '../../declaration.ts';
import { FREEDOM_LABELS } from '../../drives/freedom.ts';
import { listChoices } from '../../inputs.ts';
import { defineFrameJoint } from '../frame-joint.ts';

const free: Input<readonly Freedom[]> = {
  kind: 'choices',
  label: 'Free',
  help: 'The motions that are not locked. The first is the main one.',
  default: [],
  timing: 'fixed',
  section: 'Frame',
  choices: listChoices(FREEDOM_LABELS),
};

export const sixDof = defineFrameJoint({
  type: 'sixDof',
  title: 'Six-DOF',
  help: 'Any mix of locked and free motions. Limits and motors name the freedom that they act on.',
  aliases: ['generic', '6DOF', 'D6', 'configurable', 'custom'],
  free: (values) => values.free,
  possible: FREEDOMS,
  inputs: { free },
  card: { values: ['free', 'axis'], reading: 'force' },
});
