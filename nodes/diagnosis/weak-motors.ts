// A motor that loses to its load as soon as the run starts.
import { mechanismsOf } from '../../engine/mobility/tree.ts';
import { canChange, type Link } from '../analysis/graph.ts';
import { problemOn } from '../analysis/read-node.ts';
import type { Inquiry } from './inquiry.ts';
import type { Warning } from './mend.ts';
import { drivesOf } from './still/drives.ts';
import { stalledMotors } from './still/stalled.ts';
import { shortfall } from './still/too-weak.ts';
import { weakWinchOf } from './weak-winch.ts';

/** Each takes a trial. */
const MOST_MECHANISMS = 4;

const changesCap = (link: Link): boolean => link.inputName === 'maxForce' && canChange(link);

export function weakMotorWarnings(start: Inquiry): Warning[] {
  start.rewind();
  return (
    mechanismsOf(start.world)
      .filter((linked) => drivesOf(linked).some(({ motor }) => motor.maxForce < Infinity))
      .slice(0, MOST_MECHANISMS)
      .flatMap((linked) => stalledMotors(start, linked))
      .filter(({ figures }) => figures.here > figures.cap)
      // A cap that a key or logic gives may be higher a moment later.
      .filter(({ nodes: [motor] }) => !start.graph.nodes.get(motor)!.incoming.some(changesCap))
      // A winch that is weaker than its rope has a warning of its own, with the same mend.
      .filter(({ nodes: [, joint] }) => !weakWinchOf(start.graph, joint))
      .map(({ nodes: [motor], figures: { need, cap }, mends }) => {
        const text = `it is too weak: ${shortfall(need, cap, start.graph.nodes.get(motor)!.measure === 'turn')}`;
        // It is the need at the start, and a load that has sunk since may need more.
        return {
          ...problemOn(motor, 'warning', 'maxForce', text),
          mends: mends.map((mend) => ({ ...mend, restarts: true })),
        };
      })
  );
}
