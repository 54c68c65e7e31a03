// Automatic layout with few crossings. ELK is large and slow, so it is fetched on first use and runs in a worker.
import type { ElkNode } from 'elkjs/lib/elk-api.js';
import elkWorkerUrl from 'elkjs/lib/elk-worker.min.js?url';
import { ref } from 'vue';
import { moveCards, updateAnnotation } from '../../../nodes/document/presentation.ts';
import type { Rig } from '../../../nodes/document/rig.ts';
import { edit, rig } from '../../state/document.ts';
import { notify } from '../../state/notices.ts';
import { selected } from '../editing/selected.ts';
import { restingScene } from '../scene/current.ts';
import { type Group, type Scene, sceneBounds, withContents } from '../scene/scene.ts';
import { fit, include, paneSize } from '../surface/view.ts';
import { type Arrangement, fromElkGraph, layOutToFit, toElkGraph } from './elk-graph.ts';
import { freePlace } from './free-space.ts';

export const tidying = ref(false);

async function runElk(graph: ElkNode, aspectRatio: number): Promise<ElkNode> {
  const { default: Elk } = await import('elkjs/lib/elk-api.js');
  const worker = new Worker(elkWorkerUrl);
  try {
    const failure = new Promise<never>((_, reject) => {
      worker.addEventListener('error', () => reject(new Error('the layout engine could not be loaded.')));
    });
    const elk = new Elk({ workerFactory: () => worker });
    return await Promise.race([layOutToFit(graph, aspectRatio, (each) => elk.layout(each)), failure]);
  } finally {
    worker.terminate();
  }
}

function arranged(before: Rig, { cards, annotations }: Arrangement): Rig {
  let after = moveCards(
    before,
    [...cards].map(([id, { x, y }]) => [id, [x, y]]),
  );
  for (const [id, { x, y, width, height }] of annotations) {
    after = updateAnnotation(after, id, { position: [x, y], size: [width, height] });
  }
  return after;
}

function everything({ cards, annotations }: Scene): Group {
  return { nodes: new Set(cards.keys()), annotations: new Set(annotations.map((item) => item.id)) };
}

/** Lays out the selection if it has several cards, clear of the rest, and otherwise the whole graph. */
export async function tidy(): Promise<void> {
  const [before, scene] = [rig.value, restingScene.value];
  const chosen = withContents(scene, selected.value);
  const group = chosen.nodes.size > 1 ? chosen : everything(scene);
  const aspectRatio = paneSize.value[0] / paneSize.value[1] || 1;
  tidying.value = true;
  const graph = await runElk(toElkGraph(scene, group, aspectRatio), aspectRatio).finally(() => (tidying.value = false));

  const bounds = sceneBounds(scene, group);
  if (!bounds || (['nodes', 'wires', 'annotations'] as const).some((part) => rig.value[part] !== before[part])) {
    notify('The rig changed while it was being laid out, so its cards stay where they are. Try again.');
    return;
  }
  const others = [
    ...[...scene.cards.values()].filter(({ id }) => !group.nodes.has(id)),
    ...scene.annotations.filter(({ id, kind }) => kind === 'note' && !group.annotations.has(id)),
  ];
  const corner = freePlace({ ...bounds, width: graph.width ?? 0, height: graph.height ?? 0 }, others);
  edit('Tidy layout', (now) => arranged(now, fromElkGraph(graph, group, corner)));
  (others.length > 0 ? include : fit)(sceneBounds(restingScene.value, group));
}
