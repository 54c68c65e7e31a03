import type { Body } from '../../engine/index.ts';
import { toWorldPoint } from '../../engine/math/pose.ts';
import { reasonOf } from '../problem.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { quote } from '../values/names.ts';
import type { Action } from './recording.ts';

/** Does an action. If the rig has no place for it, as after an edit, nothing is done and the cause is returned. */
export function perform(simulation: Simulation, action: Action): string | undefined {
  try {
    switch (action.type) {
      case 'grab': {
        const body = simulation.subjectOf(action.body) as Body;
        if (!simulation.world.bodies.includes(body)) return `There is no body ${quote(action.body)} in the run.`;
        simulation.grab(action.body, toWorldPoint(body, action.point));
        break;
      }
      case 'move':
        simulation.moveGrab(action.point);
        break;
      case 'release':
        simulation.releaseGrab();
        break;
      case 'trigger':
        simulation.trigger(action.address);
        break;
      case 'set':
        simulation.set(action.address, action.value);
        break;
      default:
        simulation.send(action);
    }
    return undefined;
  } catch (error) {
    return reasonOf(error);
  }
}
