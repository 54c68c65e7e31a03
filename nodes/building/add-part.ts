import { analyze } from '../analysis/analyze.ts';
import type { BodyValues } from '../catalog/bodies/body-inputs.ts';
import { partsOf } from '../catalog/bodies/body.ts';
import { addNode, connect } from '../document/edits.ts';
import type { Rig } from '../document/rig.ts';
import { boundsOfPoints, cornersOf } from '../editing/bulk.ts';
import { tidy, tidyPoint } from './write.ts';

/** Wires a new part to a body: a cube in proportion to it, standing on top of it, where it can be seen and dragged. */
export function addPart(rig: Rig, body: string): { rig: Rig; id: string } {
  const { min, max } = boundsOfPoints(cornersOf(partsOf(analyze(rig).nodes.get(body)!.values as BodyValues)));
  const [, middling, longest] = max.map((value, axis) => value - min[axis]).sort((a, b) => a - b);
  const edge = tidy(Number(Math.max(middling / 2, longest / 10, 0.001).toPrecision(1)));
  const position = tidyPoint([(min[0] + max[0]) / 2, max[1] + edge / 2, (min[2] + max[2]) / 2]);
  const { id, rig: added } = addNode(rig, { type: 'part', params: { size: [edge, edge, edge], position } });
  return { id, rig: connect(added, { from: `${id}.part`, to: `${body}.parts` }) };
}
