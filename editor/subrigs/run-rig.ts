import { computed } from 'vue';
import { analyze } from '../../nodes/analysis/analyze.ts';
import { findNodeType } from '../../nodes/catalog/node-types.ts';
import { addNode } from '../../nodes/document/edits.ts';
import { EMPTY_RIG, type Rig } from '../../nodes/document/rig.ts';
import { entered, rig, wholeRig } from '../state/document.ts';

const outerWorld = computed(() =>
  wholeRig.value.nodes.find(({ type, muted }) => !muted && findNodeType(type)?.family === 'world'),
);
const graph = computed(() => analyze(rig.value));
const ownNodes = computed(() => rig.value.nodes);

/** A sub-rig that hangs below its origin, as a leg does, is shown with no ground. */
const nodesInWorld = computed(() => {
  const world = outerWorld.value;
  const all = [...graph.value.nodes.values()];
  if (!world || all.some(({ type }) => type?.family === 'world')) return ownNodes.value;
  const hangs = all.some(({ id, type }) => type?.type === 'body' && graph.value.start.pose(id).position[1] <= 0);
  const params = hangs ? { ...world.params, ground: false } : world.params;
  return addNode({ ...EMPTY_RIG, nodes: ownNodes.value }, { type: 'world', params }).rig.nodes;
});

/** What the viewport runs: the open rig, or the sub-rig that has been entered, by itself in that rig's world. */
export const runRig = computed((): Rig =>
  entered.value.length === 0 ? rig.value : { ...rig.value, nodes: nodesInWorld.value },
);
