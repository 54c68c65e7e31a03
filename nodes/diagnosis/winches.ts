// Warnings about a winch on a rope that can snap. Too weak, no load snaps the rope. Strong enough, it may snap it itself.
import { problemOn } from '../analysis/read-node.ts';
import { sourceOf } from '../editing/joint-load.ts';
import { suggestForDrive, winchFor } from '../editing/suggestions.ts';
import { effortText, greatest, positionText, withMargin } from './finding.ts';
import { haltAt } from './halt.ts';
import { settingsOf, type Inquiry } from './inquiry.ts';
import { mendOf, type Mend, type Warning } from './mend.ts';
import { drivesOf, errandOf, type Drive, type Pushing } from './still/drives.ts';
import { hazardAhead } from './still/travel.ts';
import { givesWay, weakWinchOf } from './weak-winch.ts';
import { snappingStart } from './winch-start.ts';

/** Each takes a trial. */
const MOST_WINCHES = 4;

/** The winch as it hauls in, if it ever may. A wired speed is taken to, as it does once a key is held. */
function hauling({ graph }: Inquiry, drive: Drive): Pushing | undefined {
  const { motor } = drive;
  const isSteered = graph.nodes.get(motor.node)!.incoming.some(({ inputName }) => inputName === 'speed');
  if (motor.mode === 'speed' && isSteered) return { ...drive, motor: { ...motor, speed: -1 }, sense: -1 };
  return errandOf(drive) < 0 ? { ...drive, sense: -1 } : undefined;
}

const say = (force: number): string => effortText(force, false);

/** Raising the breakage alone might leave the winch too weak. */
function strengthen(inquiry: Inquiry, winch: string, breakage: string, force: number): Mend[] {
  const isWeak = Number(inquiry.graph.nodes.get(winch)!.values.maxForce ?? Infinity) < winchFor(force);
  return mendOf(
    `Strengthen it to ${say(force)}${isWeak ? ', with a winch to match' : ''}`,
    inquiry.set(breakage, 'force', force),
    ...(isWeak ? [inquiry.set(winch, 'maxForce', winchFor(force))] : []),
  );
}

function examine(inquiry: Inquiry, winch: Drive): Warning[] {
  inquiry.rewind();
  const id = inquiry.idOf(winch.joint);
  const drive = hauling(inquiry, winch);
  // A rope that has nowhere to go from the start meets no hazard: it is there to be torn.
  const hazard = drive && hazardAhead(inquiry, inquiry.mechanismOf(drive.joint)!, drive);
  const halt = hazard && haltAt(inquiry, drive, hazard.safe);
  const weak = weakWinchOf(inquiry.graph, id);
  inquiry.rewind();
  const weakest = greatest(settingsOf(winch.joint).breakages, ({ force }) => -force)!;
  const { force: threshold } = weakest;
  // A weak winch is tried as its mend would leave it.
  const maxForce = weak ? winchFor(threshold) : winch.motor.maxForce;
  const jerk = maxForce > threshold ? snappingStart(inquiry, winch.joint, threshold, maxForce) : undefined;
  if (weak || jerk) {
    const [mend] = jerk
      ? strengthen(inquiry, winch.motor.node, weakest.node, withMargin(jerk))
      : mendOf(`Raise max force to ${say(maxForce)}`, inquiry.set(winch.motor.node, 'maxForce', maxForce));
    const mends =
      mend && halt ? mendOf(`${mend.label}, and stop at ${halt.place}`, ...mend.edits, halt.edit) : mend ? [mend] : [];
    const text = weak
      ? `no load can snap it. ${givesWay(weak)} Make the winch the stronger.`
      : `its winch can pull ${maxForce < Infinity ? say(maxForce) : 'without limit'}, and it bears ${say(threshold)}. Starting the load takes ${say(jerk!)}, which will snap it. Strengthen it, or slow the winch.`;
    return [{ ...problemOn(id, 'warning', 'breakage', text), mends }];
  }
  if (!hazard || maxForce <= threshold) return [];
  const text = `its load comes to a stop at a length of ${positionText(hazard.at, false)}, where the winch will wind on and snap it. Give the rope a limit.`;
  const mends = halt ? mendOf(`Stop the winch at ${halt.place}`, halt.edit) : [];
  return [{ ...problemOn(id, 'warning', 'limit', text), mends }];
}

/** For a rope whose load has outgrown it. */
export function resizeWinch(inquiry: Inquiry, id: string, breakage: string): Mend[] {
  const { graph } = inquiry;
  const rope = graph.nodes.get(id)!;
  const winch = sourceOf(rope, 'motor');
  if (rope.type!.type !== 'rope' || !winch) return [];
  const force = Number(suggestForDrive(graph.nodes.get(breakage)!, rope, graph).force);
  return strengthen(inquiry, winch.id, breakage, force);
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
