// The selection, as things in the scene.
import { ownerOf } from '../../nodes/document/address.ts';
import { computed } from 'vue';
import { analyze } from '../../nodes/analysis/analyze.ts';
import { placeParts } from '../../nodes/building/parts.ts';
import { hasMoved, involves, placeJoint } from '../../nodes/scene/moment.ts';
import { moment, posed } from '../simulation/run.ts';
import { rig } from '../state/document.ts';
import { nameOf, resolved } from '../state/resolved.ts';
import { selection } from '../state/selection.ts';

export const scene = computed(() => moment.value?.scene);

/** In the order of the scene. */
export const selectedBodies = computed(() =>
  selection.value.size === 0
    ? []
    : (scene.value?.bodies ?? []).flatMap((body, index) =>
        selection.value.has(ownerOf(body.node)) ? { body, index } : [],
      ),
);

/** The selected bodies that have left their start poses, which then show as ghosts. */
export const strayedBodies = computed(() =>
  posed.value ? [] : selectedBodies.value.filter(({ index }) => moment.value && hasMoved(moment.value, index)),
);

/** What the move, turn and size gizmos act on: the selected bodies, and parts of compounds. */
export const selectedSolids = computed(() => [
  ...selectedBodies.value.map(({ body }) => body),
  ...placeParts(analyze(rig.value), selection.value),
]);

const selectedJoints = computed(() =>
  (scene.value?.joints ?? []).flatMap((joint, index) => (involves(joint, selection.value) ? index : [])),
);

/** The joint that is selected, or the first that a selected limit or motor feeds, unless there is more to the selection. */
export const soleJoint = computed(() => {
  const [index] = selectedJoints.value;
  return moment.value && index !== undefined && selection.value.size === 1
    ? placeJoint(moment.value, index)
    : undefined;
});

/** A part of a sub-rig or a generator that has a label goes by it: `Truck › chassis`. */
export function labelOf(id: string): string {
  const owner = resolved.value.node(ownerOf(id));
  return owner?.node.label ? [nameOf(owner), ...id.split('/').slice(1)].join(' › ') : id;
}
