import { Coupling } from './coupling.ts';
import type { JointDefinition } from './definition.ts';
import { FrameJoint } from './frame-joint.ts';
import type { Joint, JointHost } from './joint.ts';
import { DistanceJoint, PulleyJoint } from './line-joint.ts';
import { PathJoint } from './path-joint.ts';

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
  const joint = ready(construct(host, definition));
  joint.hold(definition, attached);
  return joint;
}

function construct(host: JointHost, definition: Exclude<JointDefinition, { kind: 'coupling' }>): Joint {
  switch (definition.kind) {
    case 'frame':
      return new FrameJoint(host, definition);
    case 'rod':
    case 'rope':
    case 'spring':
      return new DistanceJoint(host, definition.kind);
    case 'pulley':
      return new PulleyJoint(host, definition.pulleyA, definition.pulleyB);
    case 'path':
      return new PathJoint(host, definition);
  }
}
