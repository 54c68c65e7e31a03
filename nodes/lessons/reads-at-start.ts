import { splitAddress } from '../document/address.ts';
import type { Rig } from '../document/rig.ts';
import type { Check } from '../document/step.ts';
import { Simulation } from '../simulation/simulation.ts';
import { StepChecker } from './checker.ts';

/** Tells whether a check on a reading is met before the run has moved. The rig is built once, and only if need be. */
export function readsAtStart(rig: Rig): (check: Check) => boolean {
  let start: Simulation | undefined;
  function read(address: string): unknown {
    const { node, socket } = splitAddress(address);
    // Unlike `read`, this does not throw for a node that does not run.
    return (start ??= new Simulation(rig)).readings([node]).get(node)?.[socket];
  }
  return (check) => check.kind === 'reading' && !check.hold && new StepChecker([check]).look({ rig, time: 0, read })[0];
}
