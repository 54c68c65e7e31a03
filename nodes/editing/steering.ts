// A wheel that steers flops about until a servo holds it, so its first motor is that servo, and its keys point sideways.
import type { Graph, GraphNode } from '../analysis/graph.ts';
import type { Suggestion } from './suggestions.ts';

/** The keys that a new axis is given, and those that steer in their place. A positive angle is to the left. */
const STEERING_KEYS = new Map([
  ['ArrowUp ArrowDown', ['ArrowLeft', 'ArrowRight']],
  ['ArrowRight ArrowLeft', ['ArrowLeft', 'ArrowRight']],
  ['KeyW KeyS', ['KeyA', 'KeyD']],
  ['KeyD KeyA', ['KeyA', 'KeyD']],
]);

export const steers = ({ typed, outgoing }: GraphNode): boolean =>
  typed.freedom === 'ry' && outgoing[0]?.to.type?.type === 'wheel';

/** Nothing for a motor that was plainly meant to drive, or for a wheel that is steered already. */
export function suggestSteering(motor: GraphNode, joint: GraphNode): Suggestion | undefined {
  if (joint.type!.type !== 'wheel' || !joint.typed.steers) return undefined;
  const isBlank = motor.typed.speed === null && motor.typed.freedom === 'main' && motor.incoming.length === 0;
  const isSteered = joint.incoming.some(({ inputName, from }) => inputName === 'motor' && steers(from));
  return isBlank && !isSteered ? { freedom: 'ry', mode: 'servo' } : undefined;
}

/** The keys of an axis, for as long as they are ones that the editor gave it. */
export function suggestKeys(axis: GraphNode, { nodes }: Graph): Suggestion {
  const own = [String(axis.typed.positive), String(axis.typed.negative)];
  const sideways = STEERING_KEYS.get(own.join(' '));
  if (!sideways) return {};
  const others = [...nodes.values()].filter((node) => node !== axis && node.type?.family === 'signal');
  const areFree = others.every(({ typed }) => !sideways.some((key) => Object.values(typed).includes(key)));
  const [positive, negative] = areFree && axis.outgoing.some(({ to }) => steers(to)) ? sideways : own;
  return { positive, negative };
}
