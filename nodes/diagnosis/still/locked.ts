// A part that its joints leave no freedom.
import type { Mobility } from '../../../engine/mobility/mobility.ts';
import type { Linked } from '../../../engine/mobility/tree.ts';
import { makerOf } from '../../document/address.ts';
import { finding, greatest, type Finding } from '../finding.ts';
import { mobilityOf } from '../freedoms.ts';
import { Inquiry, isJoint, type Part } from '../inquiry.ts';
import { applyMend, mendOf, type Mend } from '../mend.ts';

/** Each is tried on a rig of its own, so a large rig gets few. */
const MOST_BODY_TRIALS = 4000;

const LOOSER: Readonly<Record<string, readonly string[] | undefined>> = {
  weld: ['hinge'],
  hinge: ['cylindrical', 'ball'],
  slider: ['cylindrical'],
  universal: ['ball'],
};

function candidates(inquiry: Inquiry, { joints }: Linked, part: Part): { node: string; mend: Mend }[] {
  const own = joints
    .filter((joint) => joint.settings.motors.length === 0 && !makerOf(inquiry.idOf(joint)))
    .toReversed();
  const loosened = own.flatMap((joint) => {
    const { node, type } = inquiry.scene.joints[joint.index];
    return (LOOSER[type] ?? []).map((looser) => ({
      node,
      mend: mendOf(`Make ${inquiry.name(joint)} a ${looser} joint`, { do: 'retype', node, type: looser })[0],
    }));
  });
  const muted = own
    .filter((joint) => joint !== part)
    .map((joint) => inquiry.idOf(joint))
    .map((node) => ({ node, mend: mendOf(`Mute ${inquiry.name(node)}`, { do: 'mute', node, muted: true })[0] }));
  return [...loosened, ...muted].slice(0, Math.max(2, MOST_BODY_TRIALS / inquiry.world.bodies.length));
}

/** How many freedoms the mend leaves, if one of them moves each of these nodes. */
function freedomsAfter(inquiry: Inquiry, mend: Mend, ids: readonly string[]): number | undefined {
  const rig = applyMend(inquiry.rig, mend);
  const mended = Inquiry.atStart(rig);
  const parts = ids.map((id) => mended.partOf(id));
  const linked = parts[0] && mended.mechanismOf(parts[0]);
  const mobility = linked && mobilityOf(mended.simulation, linked);
  return mobility && parts.every((part) => part && mobility.moves(part)) ? mobility.freedomsNearby() : undefined;
}

export function noFreedom(inquiry: Inquiry, linked: Linked, mobility: Mobility, part: Part): Finding {
  const { rows, rank, drivers } = mobility;
  const driven = linked.joints.filter(({ settings }) => settings.motors.length > 0);
  const wanted = [part, ...driven.slice(0, 1)].map((each) => inquiry.idOf(each));
  const working = candidates(inquiry, linked, part).flatMap((candidate) => {
    const freedoms = freedomsAfter(inquiry, candidate.mend, wanted);
    return freedoms ? { ...candidate, freedoms } : [];
  });
  const best = greatest(working, ({ freedoms }) => -freedoms);
  const [count, loose] = [linked.bodies.length, rank + drivers.length];
  const headline =
    drivers.length === 0
      ? 'The mechanism has no freedom: its joints make it a rigid structure.'
      : `${inquiry.name(part)} has no freedom: ${isJoint(part) ? 'its two sides move as one' : 'its joints hold it fast'}.`;
  return finding('no-freedom', headline, {
    details: [
      `${count === 1 ? 'Its body has' : `Its ${count} bodies have`} ${loose} freedoms, and the joints take away ${rank}.`,
      ...(best ? [`The mend leaves it ${best.freedoms}.`] : []),
    ],
    nodes: best ? [best.node] : [inquiry.idOf(part)],
    figures: { freedoms: drivers.length, redundant: rows - rank },
    mends: best ? [best.mend] : [],
  });
}
