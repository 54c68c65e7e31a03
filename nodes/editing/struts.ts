// The spring and the mass of a wheel, which have to suit the body that it carries.
import { analyze } from '../analysis/analyze.ts';
import type { GraphNode } from '../analysis/graph.ts';
import { writeNode } from '../building/write.ts';
import type { Rig } from '../document/rig.ts';
import { Bulk } from './bulk.ts';
import { sourceOf } from './joint-load.ts';

/**
 * For each kilogram of the vehicle. They do not depend on how many wheels it has, so that adding one changes no other.
 * On four such struts it sinks 6 cm on Earth, and hardly bounces.
 */
const PER_KILOGRAM = { stiffness: 40, damping: 4, mass: 0.05 };

type Sizing = Readonly<Record<string, number>>;

/** Nothing for the world, or for a body that forces do not move. */
function sizedFor(vehicle: GraphNode | undefined, ...names: (keyof typeof PER_KILOGRAM)[]): Sizing | undefined {
  const mass = vehicle?.status === 'running' && vehicle.type!.type === 'body' ? new Bulk(vehicle).mass : 0;
  if (mass === 0) return undefined;
  return Object.fromEntries(names.map((name) => [name, Number((mass * PER_KILOGRAM[name]).toPrecision(2))]));
}

export const strutFor = (vehicle: GraphNode | undefined) => sizedFor(vehicle, 'stiffness', 'damping');
export const tyreFor = (vehicle: GraphNode | undefined) => sizedFor(vehicle, 'mass');

/** After an edit of the body `id`, the struts and tyres that suited it `before` suit it again. Typed values are left. */
export function keepStrutsTuned(before: Rig, after: Rig, id: string): Rig {
  const [old, now] = [before, after].map((rig) => analyze(rig).nodes.get(id));
  const retuned = (rig: Rig, node: GraphNode | undefined, size: typeof strutFor): Rig => {
    const [suited, suits] = [size(old), size(now)];
    const values = node && analyze(rig).nodes.get(node.id)!.values;
    if (!values || !suited || !suits) return rig;
    return Object.keys(suited).every((name) => values[name] === suited[name]) ? writeNode(rig, node.id, suits) : rig;
  };
  return (old?.outgoing ?? [])
    .filter(({ to, inputName }) => to.type?.type === 'wheel' && inputName === 'a')
    .reduce((rig, { to }) => retuned(retuned(rig, to, strutFor), sourceOf(to, 'b'), tyreFor), after);
}
