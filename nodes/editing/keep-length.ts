// Attaching measures an unset length anew, so a rope that was drawn and then loosened would come back too long to pull.
import { distance } from '../../engine/math/vector.ts';
import { analyze } from '../analysis/analyze.ts';
import { canChange } from '../analysis/graph.ts';
import { writeNode } from '../building/write.ts';
import { endsOf } from '../catalog/joints/distance-joint.ts';
import type { Rig } from '../document/rig.ts';

/** In whole centimetres, with a millimetre or more to spare: a load that rests on the ground must not hang by the rounding. */
const withSlack = (metres: number): number => Math.ceil(100 * metres + 0.1) / 100;

/** Writes out the length of a rope that has just been set to start loose, and takes it out again when that is undone. */
export function keepLength(before: Rig, after: Rig, id: string): Rig {
  const graph = analyze(after);
  const [was, rope] = [analyze(before).nodes.get(id), graph.nodes.get(id)];
  if (rope?.type?.type !== 'rope' || rope.status !== 'running' || was?.typed.attached === rope.typed.attached)
    return after;
  // A grappling hook learns its ends in the run.
  const isMeasured = rope.incoming.some(
    (link) => link.inputName === 'length' || (/^(a|b|anchor[AB])$/.test(link.inputName) && canChange(link)),
  );
  if (isMeasured) return after;
  const { frameA, frameB } = endsOf(rope.values, graph.start);
  const drawn = withSlack(distance(frameA.position, frameB.position));
  const [from, to] = rope.typed.attached ? [drawn, undefined] : [null, drawn];
  return rope.typed.length === from ? writeNode(after, id, { length: to }) : after;
}
