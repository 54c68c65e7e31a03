// A wheel's spring that is too soft for its load lets the vehicle down on its belly, and nothing else says why.
import { problemOn } from '../analysis/read-node.ts';
import { figure } from '../catalog/quantities.ts';
import { makerOf } from '../document/address.ts';
import { Bulk } from '../editing/bulk.ts';
import { sourceOf } from '../editing/joint-load.ts';
import { strutFor } from '../editing/struts.ts';
import type { Problem } from '../problem.ts';
import type { Inquiry } from './inquiry.ts';

/** The rig is let down for this long. A strut has sunk if it stays in by this share of its wheel's radius. */
const SECONDS = 2;
const SUNK = 0.75;

export function sunkenStruts(inquiry: Inquiry): Problem[] {
  const { nodes } = inquiry.graph;
  const struts = [...nodes.values()].flatMap((node) => {
    // An image is mended by mending its original.
    if (nodes.get(makerOf(node.id) ?? '')?.type?.type === 'mirror') return [];
    const wheel = node.type?.type === 'wheel' && node.status === 'running' ? sourceOf(node, 'b') : undefined;
    return wheel?.values.shape === 'cylinder' ? { node, radius: new Bulk(wheel).values.radius, least: Infinity } : [];
  });
  if (struts.length === 0) return [];
  for (const time of inquiry.trial(SECONDS)) {
    for (const strut of time > SECONDS / 2 ? struts : []) {
      strut.least = Math.min(strut.least, Math.abs(inquiry.simulation.read(`${strut.node.id}.y`) as number));
    }
  }
  return struts
    .filter(({ least, radius }) => least > SUNK * radius)
    .map(({ node, least }) => {
      const suited = strutFor(sourceOf(node, 'a'))?.stiffness ?? 0;
      const goal = suited > 2 * (node.values.stiffness as number) ? ` to about ${figure(suited, 'stiffness')}` : '';
      const [input, name] = node.values.frequency ? ['frequency', 'Frequency'] : ['stiffness', `Stiffness${goal}`];
      const text = `its spring is too soft, and sinks ${figure(least, 'length')} under the rig's own weight. Raise ${name}.`;
      return problemOn(node.id, 'warning', input, text);
    });
}
