// rete's editor and area, kept in step with the scene and the camera. rete holds only the cards that have elements.
import { type BaseSchemes, NodeEditor } from 'rete';
import { AreaPlugin } from 'rete-area-plugin';
import { computed, onScopeDispose, type Ref, ref, shallowReactive, watch } from 'vue';
import { leadItem } from '../editing/selected.ts';
import { isSmallRig, scene } from '../scene/current.ts';
import { limitZoom } from './camera.ts';
import { cardsInView, isDetailed } from './detail.ts';
import { camera, jumpTo, panBy } from './view.ts';
import { WheelZoom } from './wheel-zoom.ts';

const MOUNTS_PER_FRAME = 12;
/** The view is at rest once it has not moved for this many frames. */
const FRAMES_TO_REST = 8;

export interface ReteArea {
  /** The element that pans and zooms. */
  readonly content: HTMLElement;
  /** The element that rete positions for each card, by node id. */
  readonly holders: ReadonlyMap<string, HTMLElement>;
  /** Whether some cards in view may still be waiting for their elements. */
  readonly isFilling: Readonly<Ref<boolean>>;
}

/** Returns whether the view of a large rig is on the move. */
function followCamera(area: AreaPlugin<BaseSchemes>): Ref<boolean> {
  area.area.setDragHandler(null);
  area.area.setZoomHandler(new WheelZoom(panBy));
  area.addPipe((signal) => {
    if (signal.type === 'zoom') return { ...signal, data: { ...signal.data, zoom: limitZoom(signal.data.zoom) } };
    if (signal.type === 'zoomed') jumpTo({ ...area.area.transform });
    return signal;
  });

  const moving = ref(false);
  let frame = 0;
  function restAfter(frames: number): void {
    moving.value = frames > 0;
    if (frames > 0) frame = requestAnimationFrame(() => restAfter(frames - 1));
  }

  watch(
    camera,
    ({ x, y, k }) => {
      area.area.transform.k = k;
      void area.area.translate(x, y);
      cancelAnimationFrame(frame);
      restAfter(isSmallRig.value ? 0 : FRAMES_TO_REST);
    },
    { immediate: true, flush: 'sync' },
  );
  onScopeDispose(() => cancelAnimationFrame(frame));
  return moving;
}

/** Lives as long as the calling scope. */
export function useReteArea(container: HTMLElement): ReteArea {
  const editor = new NodeEditor<BaseSchemes>();
  const area = new AreaPlugin<BaseSchemes>(container);
  editor.use(area);
  // With rete's `hidden`, focusing a field that is out of view would scroll the container.
  container.style.overflow = 'clip';
  const moving = followCamera(area);

  const holders = shallowReactive(new Map<string, HTMLElement>());
  const allowance = ref(MOUNTS_PER_FRAME);
  let refill = 0;

  const wanted = computed<ReadonlySet<string>>((before = new Set()) => {
    const { cards } = scene.value;
    if (isSmallRig.value) return new Set(cards.keys());
    // The lead card may have the keyboard's focus, so it always has its element.
    const lead = leadItem.value?.among === 'nodes' ? [leadItem.value.id] : [];
    // Making cards would slow a pan, so those that come into view are sketched until it ends.
    const inView = () => (moving.value ? before : cardsInView.value.map((card) => card.id));
    return new Set([...lead, ...(isDetailed.value ? inView() : [])].filter((id) => cards.has(id)));
  });

  async function unmountUnwanted(): Promise<void> {
    const unwanted = [...holders.keys()].filter((id) => !wanted.value.has(id));
    // All at once, since Vue draws again at every `await`.
    for (const id of unwanted) holders.delete(id);
    for (const id of unwanted) await editor.removeNode(id);
  }

  async function mountWanted(): Promise<void> {
    const missing = [...wanted.value].filter((id) => !holders.has(id));
    const now = isSmallRig.value ? missing : missing.slice(0, allowance.value);
    for (const id of now) await editor.addNode({ id });
    for (const id of now) {
      const view = area.nodeViews.get(id)!;
      // Cards are dragged by the graph's own gesture, which also works where they have no elements.
      view.dragHandler.destroy();
      holders.set(id, view.element);
    }
    if (now.length === 0 || isSmallRig.value) return;
    allowance.value -= now.length;
    cancelAnimationFrame(refill);
    refill = requestAnimationFrame(() => (allowance.value = MOUNTS_PER_FRAME));
  }

  async function moveMounted(): Promise<void> {
    for (const [id, { position }] of area.nodeViews) {
      const card = scene.value.cards.get(id);
      if (card && (card.x !== position.x || card.y !== position.y)) await area.translate(id, card);
    }
  }

  // rete's edits are asynchronous, so they queue. They all finish before the browser next paints.
  let queue = Promise.resolve();
  watch([wanted, allowance], () => (queue = queue.then(unmountUnwanted).then(mountWanted).then(moveMounted)), {
    immediate: true,
  });

  onScopeDispose(() => {
    cancelAnimationFrame(refill);
    void queue.then(() => area.destroy());
  });
  const isFilling = computed(() => moving.value || [...wanted.value].some((id) => !holders.has(id)));
  return { content: area.area.content.holder, holders, isFilling };
}
