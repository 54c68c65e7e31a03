// rete's editor and area, kept in step with the scene and the camera. rete holds only the cards that have elements.
import { type BaseSchemes, NodeEditor } from 'rete';
import { AreaPlugin } from 'rete-area-plugin';
import { computed, onScopeDispose, ref, shallowReactive, watch } from 'vue';
import { leadItem } from '../editing/selected.ts';
import { grown, overlaps } from '../scene/box.ts';
import { isSmallRig, scene } from '../scene/current.ts';
import type { PlacedCard } from '../scene/scene.ts';
import { limitZoom } from './camera.ts';
import { cardsInView, isDetailed } from './detail.ts';
import { camera, jumpTo, panBy, seen } from './view.ts';
import { WheelZoom } from './wheel-zoom.ts';

const MOUNTS_PER_FRAME = 6;
/** A card keeps its element until it is this far out of view, so that panning to and fro does not rebuild it. */
const KEEP_MARGIN = 150;

export interface ReteArea {
  /** The element that pans and zooms. */
  readonly content: HTMLElement;
  /** The element that rete positions for each card, by node id. */
  readonly holders: ReadonlyMap<string, HTMLElement>;
  /** Whether some cards in view still wait for their elements. */
  readonly isFilling: () => boolean;
}

function followCamera(area: AreaPlugin<BaseSchemes>): void {
  area.area.setDragHandler(null);
  area.area.setZoomHandler(new WheelZoom(panBy));
  area.addPipe((signal) => {
    if (signal.type === 'zoom') return { ...signal, data: { ...signal.data, zoom: limitZoom(signal.data.zoom) } };
    if (signal.type === 'zoomed') jumpTo({ ...area.area.transform });
    return signal;
  });
  watch(
    camera,
    ({ x, y, k }) => {
      area.area.transform.k = k;
      void area.area.translate(x, y);
    },
    { immediate: true },
  );
}

/** Lives as long as the calling scope. */
export function useReteArea(container: HTMLElement): ReteArea {
  const editor = new NodeEditor<BaseSchemes>();
  const area = new AreaPlugin<BaseSchemes>(container);
  editor.use(area);
  // With rete's `hidden`, focusing a field that is out of view would scroll the container.
  container.style.overflow = 'clip';
  followCamera(area);

  const holders = shallowReactive(new Map<string, HTMLElement>());
  const allowance = ref(MOUNTS_PER_FRAME);
  const filling = ref(false);
  let refill = 0;

  const wanted = computed(() => {
    const { cards } = scene.value;
    if (isSmallRig.value) return [...cards.values()];
    // The lead card may have the keyboard's focus, so it always has its element.
    const lead = leadItem.value?.among === 'nodes' ? cards.get(leadItem.value.id) : undefined;
    return [...(lead ? [lead] : []), ...(isDetailed.value ? cardsInView.value : [])];
  });

  async function mount({ id }: PlacedCard): Promise<void> {
    await editor.addNode({ id });
    const view = area.nodeViews.get(id)!;
    // Cards are dragged by the graph's own gesture, which also works where they have no elements.
    view.dragHandler.destroy();
    holders.set(id, view.element);
  }

  async function unmountUnwanted(): Promise<void> {
    const ids = new Set(wanted.value.map((card) => card.id));
    const near = grown(seen.value, KEEP_MARGIN);
    for (const id of [...holders.keys()]) {
      const card = scene.value.cards.get(id);
      if (ids.has(id) || (card && isDetailed.value && overlaps(card, near))) continue;
      holders.delete(id);
      await editor.removeNode(id);
    }
  }

  async function mountWanted(): Promise<void> {
    const missing = new Set(wanted.value.filter((card) => !holders.has(card.id)));
    const now = isSmallRig.value ? [...missing] : [...missing].slice(0, allowance.value);
    filling.value = now.length < missing.size;
    for (const card of now) await mount(card);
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
  return { content: area.area.content.holder, holders, isFilling: () => filling.value };
}
