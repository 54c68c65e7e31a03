// Automatic layout with few crossings. ELK is large and slow, so it is fetched on first use and runs in a worker.
import elkWorkerUrl from 'elkjs/lib/elk-worker.min.js?url';
import { computed, ref, shallowRef } from 'vue';
import { moveCards, updateAnnotation } from '../../../nodes/document/presentation.ts';
import type { Point, Rig } from '../../../nodes/document/rig.ts';
import { edit, rig } from '../../state/document.ts';
import { notify } from '../../state/notices.ts';
import { selected } from '../editing/selected.ts';
import { restingScene } from '../scene/current.ts';
import { type Group, type Scene, sceneBounds, withContents } from '../scene/scene.ts';
import { boundsWithMessages } from '../surface/message-room.ts';
import { fit, include, paneSize } from '../surface/view.ts';
import type { Arrangement } from './elk-graph.ts';
import { freePlace } from './free-space.ts';
import { isWorthTidying } from './worth-tidying.ts';

export const tidying = ref(false);
/** What tidying the whole graph last gave. It would do no better a second time. */
const tidiedLayout = shallowRef<Rig['layout']>();

export const offersTidying = computed(
  () => rig.value.layout !== tidiedLayout.value && isWorthTidying(restingScene.value, paneSize.value),
);

interface Layout {
  readonly width: number;
  readonly height: number;
  at(corner: Point): Arrangement;
}

async function runElk(scene: Scene, group: Group, aspectRatio: number): Promise<Layout> {
  const [{ default: Elk }, { fromElkGraph, layOutToFit, toElkGraph }] = await Promise.all([
    import('elkjs/lib/elk-api.js'),
    import('./elk-graph.ts'),
  ]);
  const worker = new Worker(elkWorkerUrl);
  try {
    const failure = new Promise<never>((_, reject) => {
      worker.addEventListener('error', () => reject(new Error('the layout engine could not be loaded.')));
    });
    const elk = new Elk({ workerFactory: () => worker });
    const laying = layOutToFit(toElkGraph(scene, group, aspectRatio), aspectRatio, (each) => elk.layout(each));
    const graph = await Promise.race([laying, failure]);
    return { width: graph.width ?? 0, height: graph.height ?? 0, at: (corner) => fromElkGraph(graph, group, corner) };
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
  const layout = await runElk(scene, group, aspectRatio).finally(() => (tidying.value = false));

  const bounds = sceneBounds(scene, group);
  if (!bounds || (['nodes', 'wires', 'annotations'] as const).some((part) => rig.value[part] !== before[part])) {
    notify('The rig changed while it was being laid out, so its cards stay where they are. Try again.');
    return;
  }
  const others = [
    ...[...scene.cards.values()].filter(({ id }) => !group.nodes.has(id)),
    ...scene.annotations.filter(({ id, kind }) => kind === 'note' && !group.annotations.has(id)),
  ];
  const corner = freePlace({ ...bounds, width: layout.width, height: layout.height }, others);
  edit('Tidy layout', (now) => arranged(now, layout.at(corner)));
  if (others.length > 0) return include(sceneBounds(restingScene.value, group));
  tidiedLayout.value = rig.value.layout;
  fit(boundsWithMessages());
}
