import { Coupling, type CouplingDefinition } from './kinds/coupling.ts';
import { DistanceJoint } from './kinds/distance-joint.ts';
import { FrameJoint } from './kinds/frame-joint.ts';
import type { Joint, JointHost } from './joint.ts';
import { PathJoint } from './kinds/path-joint.ts';
import { PulleyJoint } from './kinds/pulley-joint.ts';

/** The kinds of joint between two bodies. Each class takes the host, and a definition whose `kind` is its key here. */
const KINDS = {
  frame: FrameJoint,
  rod: DistanceJoint,
  rope: DistanceJoint,
  spring: DistanceJoint,
  pulley: PulleyJoint,
  path: PathJoint,
};

export type BodyJointDefinition = ConstructorParameters<(typeof KINDS)[keyof typeof KINDS]>[1];
export type JointDefinition = BodyJointDefinition | CouplingDefinition;

export function createJoint(host: JointHost, definition: JointDefinition, index: number): Joint {
  const attached = definition.attached ?? true;
  const ready = <Kind extends Joint>(joint: Kind): Kind => {
    joint.index = index;
    joint.adopt(definition);
    return joint;
  };
  if (definition.kind === 'coupling') {
    const coupling = ready(new Coupling(host, definition.jointA, definition.jointB));
    coupling.engage(attached);
    return coupling;
  }
  // TypeScript cannot see that the class and the definition are of the same kind.
  const joint = ready(new KINDS[definition.kind](host, definition as never));
  joint.hold(definition, attached);
  return joint;
}
