// The plots and trails that a rig opens with. None has any effect on the run.
import { ownerOf } from './address.ts';
import type { Rig, Trail } from './rig.ts';

/** In `plots`, in place of an address: the energy of the whole rig. */
export const ENERGY = 'energy';

/** Equal for trails of the same point. */
export const trailKey = ({ body, point }: Trail): string => `${body}@${point.join()}`;

/** Replaces either list. An empty one is removed. */
export function setWatched(rig: Rig, changes: Pick<Rig, 'plots' | 'trails'>): Rig {
  const { plots, trails, ...rest } = { ...rig, ...changes };
  return { ...rest, ...(plots?.length ? { plots } : {}), ...(trails?.length ? { trails } : {}) };
}

/** Without the plots and trails of these nodes, and of what they make. */
export function unwatch(rig: Rig, gone: ReadonlySet<string>): Rig {
  return setWatched(rig, {
    plots: rig.plots?.filter((address) => address === ENERGY || !gone.has(ownerOf(address))),
    trails: rig.trails?.filter(({ body }) => !gone.has(ownerOf(body))),
  });
}
