// Short ways to write and to run rigs in tests.
import { EMPTY_RIG } from '../../nodes/document/rig.ts';

export const GRAVITY = 9.81;

/** `nodes` maps each id to its type and parameters. Each wire is written `from > to`. */
export function rigOf(nodes, ...wires) {
  return {
    ...EMPTY_RIG,
    nodes: Object.entries(nodes).map(([id, { type, muted, ...params }]) => ({ id, type, params, muted })),
    wires: wires.map((wire) => wire.split(' > ')).map(([from, to]) => ({ from, to })),
  };
}

/** A small sphere that touches nothing. */
export const bead = (position, params) => ({
  type: 'body',
  shape: 'sphere',
  radius: 0.1,
  collide: false,
  position,
  ...params,
});

export const WEIGHTLESS = { type: 'world', gravity: [0, 0, 0] };

export function advance(simulation, seconds, afterStep) {
  for (let steps = Math.round(seconds * simulation.rate); steps > 0; steps--) {
    simulation.step();
    afterStep?.();
  }
  return simulation;
}

/** The least and the greatest of `signal()` over `seconds`. */
export function rangeOf(simulation, seconds, signal) {
  const seen = [];
  advance(simulation, seconds, () => seen.push(signal()));
  return [Math.min(...seen), Math.max(...seen)];
}

export const closeTo = (wanted, tolerance) => (got) =>
  [wanted].flat().every((value, i) => Math.abs([got].flat()[i] - value) <= tolerance);
