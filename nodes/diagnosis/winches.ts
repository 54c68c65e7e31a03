// Warnings about a winch on a rope that can snap. Too weak, no load snaps the rope. Strong enough, it may snap it itself.
import { problemOn } from '../analysis/read-node.ts';
import { sourceOf } from '../editing/joint-load.ts';
import { suggestForDrive, winchFor } from '../editing/suggestions.ts';
import { effortText, positionText } from './finding.ts';
import { haltAt } from './halt.ts';
import type { Inquiry } from './inquiry.ts';
import { mendOf, type Mend, type Warning } from './mend.ts';
import { drivesOf, errandOf, type Drive, type Pushing } from './still/drives.ts';
import { hazardAhead } from './still/travel.ts';
import { givesWay, weakWinchOf } from './weak-winch.ts';

/** Each takes a trial. */
const MOST_WINCHES = 4;

/** The winch as it hauls in, if it ever may. A wired speed is taken to, as it does once a key is held. */
function hauling({ graph }: Inquiry, drive: Drive): Pushing | undefined {
  const { motor } = drive;
  const isSteered = graph.nodes.get(motor.node)!.incoming.some(({ inputName }) => inputName === 'speed');
  if (motor.mode === 'speed' && isSteered) return { ...drive, motor: { ...motor, speed: -1 }, sense: -1 };
  return errandOf(drive) < 0 ? { ...drive, sense: -1 } : undefined;
}

function examine(inquiry: Inquiry, winch: Drive): Warning[] {
  inquiry.rewind();
  const id = inquiry.idOf(winch.joint);
  const drive = hauling(inquiry, winch);
  // A rope that has nowhere to go from the start meets no hazard: it is there to be torn.
  const hazard = drive && hazardAhead(inquiry, inquiry.mechanismOf(drive.joint)!, drive);
  const halt = hazard && haltAt(inquiry, drive, hazard.safe);
  const weak = weakWinchOf(inquiry.graph, id);
  if (weak) {
    const force = winchFor(weak.threshold);
    const mends = mendOf(
      `Raise max force to ${effortText(force, false)}${halt ? `, and stop at ${halt.place}` : ''}`,
      inquiry.set(winch.motor.node, 'maxForce', force),
      ...(halt ? [halt.edit] : []),
    );
    return [
      {
        ...problemOn(id, 'warning', 'breakage', `no load can snap it. ${givesWay(weak)} Make the winch the stronger.`),
        mends,
      },
    ];
  }
  const threshold = Math.min(...winch.joint.settings.breakages.map(({ force }) => force));
  if (!hazard || winch.motor.maxForce <= threshold) return [];
  const text = `its load comes to a stop at a length of ${positionText(hazard.at, false)}, where the winch will wind on and snap it. Give the rope a limit.`;
  const mends = halt ? mendOf(`Stop the winch at ${halt.place}`, halt.edit) : [];
  return [{ ...problemOn(id, 'warning', 'limit', text), mends }];
}

/** For a rope whose load has outgrown it. Raising the breakage alone would leave the winch too weak. */
export function resizeWinch(inquiry: Inquiry, id: string, breakage: string): Mend[] {
  const { graph } = inquiry;
  const rope = graph.nodes.get(id)!;
  const winch = sourceOf(rope, 'motor');
  if (rope.type!.type !== 'rope' || !winch) return [];
  const force = Number(suggestForDrive(graph.nodes.get(breakage)!, rope, graph).force);
  const isWeak = Number(winch.values.maxForce ?? Infinity) < winchFor(force);
  return mendOf(
    `Strengthen it to ${effortText(force, false)}${isWeak ? ', with a winch to match' : ''}`,
    inquiry.set(breakage, 'force', force),
    ...(isWeak ? [inquiry.set(winch.id, 'maxForce', winchFor(force))] : []),
  );
}

export function winchWarnings(inquiry: Inquiry): Warning[] {
  inquiry.rewind();
  const ropes = inquiry.world.joints.filter(
    (joint) =>
      inquiry.scene.joints[joint.index].kind === 'rope' &&
      joint.active &&
      joint.settings.breakages.length > 0 &&
      joint.settings.motors.length > 0 &&
      inquiry.mechanismOf(joint),
  );
  return ropes
    .slice(0, MOST_WINCHES)
    .map((rope) => drivesOf({ bodies: [], joints: [rope] })[0])
    .flatMap((winch) => examine(inquiry, winch));
}
