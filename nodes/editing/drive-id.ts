import { idFrom } from '../document/ids.ts';
import { nodeById } from '../document/lookup.ts';
import type { Rig } from '../document/rig.ts';

/** What a limit, a motor or a breakage that is made for a joint is called: `rope-motor`, or `front-axle-limit`. */
export function driveId(rig: Rig, joint: string, family: string): string {
  return idFrom(`${nodeById(rig, joint)?.label?.toLowerCase() ?? joint} ${family}`);
}
