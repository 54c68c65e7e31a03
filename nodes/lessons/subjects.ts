// The nodes that a check is about. A lesson cannot know the id of a node that the student adds, so it names its type.
import type { NodeView } from '../analysis/node-view.ts';
import { viewRig } from '../analysis/rig-view.ts';
import { ownerOf } from '../document/address.ts';
import type { Rig } from '../document/rig.ts';

const ANY = 'any:';

export const anyOf = (type: string): string => ANY + type;

/** The type in `any:TYPE`. An id has none. */
export const typeIn = (subject: string): string | undefined =>
  subject.startsWith(ANY) ? subject.slice(ANY.length) : undefined;

/** A muted node is out of the run, so it counts as not there. */
export function nodesMeant(rig: Rig, subject: string | undefined): NodeView[] {
  if (subject === undefined) return [];
  const [view, type] = [viewRig(rig), typeIn(subject)];
  const ids = type === undefined ? [subject] : rig.nodes.filter((node) => node.type === type).map(({ id }) => id);
  return ids.flatMap((id) => view.node(id) ?? []).filter(({ node }) => !node.muted);
}

/** Whether `id` is one of the subject's nodes, or a part that one of them generates. With no subject, any is. */
export function isMeant(rig: Rig, subject: string | undefined, id: string): boolean {
  return subject === undefined || nodesMeant(rig, subject).some((node) => node.id === id || node.id === ownerOf(id));
}

/** The joints that hold a point, and so have a point constraint for a step to show. */
export const PINNING_TYPES = ['ball', 'hinge', 'universal', 'weld'];
