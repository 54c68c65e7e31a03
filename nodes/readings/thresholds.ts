// The values that a reading is worth comparing with: what breaks its joint, where that stops, and what its motors aim at.
import type { Freedom } from '../../engine/joints/definition.ts';
import type { Graph } from '../analysis/graph.ts';
import { sourcesOf } from '../analysis/relays.ts';
import { senseOf } from '../catalog/joints/reversal.ts';
import { engineUnit, measureOf } from '../catalog/quantities.ts';
import { splitAddress } from '../document/address.ts';
import type { Scene, SceneJoint } from '../scene/scene.ts';

/** In the unit of its reading. */
export interface Threshold {
  readonly family: 'breakage' | 'limit' | 'motor';
  readonly label: string;
  readonly value: number;
}

function breaking(joints: readonly SceneJoint[], reading: 'force' | 'torque' | 'load'): Threshold[] {
  const loads = joints.flatMap(({ breakages }) => breakages.map((each) => (reading === 'load' ? 1 : each[reading])));
  return [{ family: 'breakage', label: 'Breaks at', value: loads.reduce((a, b) => Math.min(a, b), Infinity) }];
}

/** `sense` is −1 for a freedom that counts the other way. */
function onFreedom(joint: SceneJoint, freedom: Freedom, reading: string, sense: number): Threshold[] {
  const scale = sense / engineUnit(measureOf(freedom));
  const motors = joint.motors.filter((motor) => motor.freedom === freedom);
  switch (reading) {
    case 'position':
      return [
        ...joint.limits
          .filter((limit) => limit.freedom === freedom)
          .flatMap(({ min, max }) => [min, max])
          .map((end): Threshold => ({ family: 'limit', label: 'Limit', value: scale * end })),
        ...motors
          .filter(({ mode }) => mode !== 'speed')
          .map(({ target }): Threshold => ({ family: 'motor', label: 'Target', value: scale * target })),
      ];
    case 'speed':
      return motors
        .filter(({ mode }) => mode === 'speed')
        .map(({ speed }) => ({ family: 'motor', label: 'Motor speed', value: scale * speed }));
    case 'effort': {
      const cap = motors.reduce((sum, { maxForce }) => sum + maxForce, 0);
      return motors.length > 0 ? [cap, -cap].map((value) => ({ family: 'motor', label: 'Motor cap', value })) : [];
    }
    default:
      return [];
  }
}

function allThresholds(graph: Graph, scene: Scene, address: string): Threshold[] {
  const { node, socket } = splitAddress(sourcesOf(graph.nodes, address)[0] ?? address);
  // A generator's force and load are the greatest of its joints'.
  const joints = scene.joints.filter((joint) => joint.node === node || joint.node.startsWith(`${node}/`));
  if (socket === 'force' || socket === 'torque' || socket === 'load') return breaking(joints, socket);
  const [joint, values] = [joints.find((each) => each.node === node), graph.nodes.get(node)?.values];
  if (!joint?.freedoms.length || !values) return [];
  const named = /^(r?[xyz])(Speed|Effort)?$/.exec(socket);
  const freedom = named ? (named[1] as Freedom) : joint.freedoms[0];
  const reading = named ? (named[2] ?? 'position').toLowerCase() : socket;
  return onFreedom(joint, freedom, reading, senseOf(values, freedom));
}

export const thresholdsOf = (graph: Graph, scene: Scene, address: string): Threshold[] =>
  allThresholds(graph, scene, address).filter(({ value }) => Number.isFinite(value));
