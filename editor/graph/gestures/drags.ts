// The drags that need no knowledge of nodes: pan, move, resize, box selection and the knife.
import { shallowRef } from 'vue';
import type { Point } from '../../../nodes/document/rig.ts';
import { beginGesture } from '../../state/document.ts';
import { moveGroup, resized } from '../editing/arrange.ts';
import { selected, selectOnly } from '../editing/selected.ts';
import { type Box, boxBetween, grown, holdsBox, overlaps } from '../scene/box.ts';
import { carried, restingScene } from '../scene/current.ts';
import { crossesCurve } from '../scene/curve.ts';
import { snapped } from '../scene/metrics.ts';
import { sceneBounds, withContents } from '../scene/scene.ts';
import { drawnLinks } from '../surface/detail.ts';
import { graphPoint, panBy } from '../surface/view.ts';
import { unplug } from '../wiring/plug.ts';
import type { Drag } from './follow-press.ts';

export const selectionBox = shallowRef<Box>();
export const knifeStroke = shallowRef<readonly Point[]>();

export function pan(press: PointerEvent): Drag {
  let last = press;
  return {
    move(event) {
      panBy(event.x - last.x, event.y - last.y);
      last = event;
    },
  };
}

/** Moves the selection in steps of the grid. A frame takes its contents along. */
export function moveSelection(press: PointerEvent): Drag {
  const [startX, startY] = graphPoint(press);
  const group = withContents(restingScene.value, selected.value);
  const { x, y } = sceneBounds(restingScene.value, group) ?? { x: 0, y: 0 };
  return {
    pansAtEdge: true,
    move(event) {
      const [nowX, nowY] = graphPoint(event);
      const by: Point = [snapped(x + nowX - startX) - x, snapped(y + nowY - startY) - y];
      if (by[0] !== carried.value?.by[0] || by[1] !== carried.value.by[1]) carried.value = { group, by };
    },
    drop: () => carried.value && moveGroup(group, carried.value.by),
    finish: () => (carried.value = undefined),
  };
}

export function resizeAnnotation(press: PointerEvent, id: string): Drag | undefined {
  const annotation = restingScene.value.annotations.find((item) => item.id === id);
  if (!annotation) return undefined;
  const start = graphPoint(press);
  const gesture = beginGesture(`Resize ${annotation.kind}`);
  return {
    pansAtEdge: true,
    move(event) {
      const now = graphPoint(event);
      gesture.update((rig) => resized(rig, annotation, [now[0] - start[0], now[1] - start[1]]));
    },
    drop: () => gesture.commit(),
    finish: () => gesture.cancel(),
  };
}

/** Selects the cards and notes that the box touches, and the frames that it surrounds. */
export function selectInBox(press: PointerEvent, adding: boolean): Drag {
  const start = graphPoint(press);
  const before = selected.value;
  let kept = false;
  return {
    pansAtEdge: true,
    move(event) {
      const box = boxBetween(start, graphPoint(event));
      const { cards, annotations } = restingScene.value;
      const touched = [...cards.values()].filter((card) => overlaps(card, box));
      const taken = annotations.filter((item) => (item.kind === 'frame' ? holdsBox(box, item) : overlaps(box, item)));
      selectionBox.value = box;
      selectOnly({
        nodes: [...(adding ? before.nodes : []), ...touched.map((card) => card.id)],
        annotations: [...(adding ? before.annotations : []), ...taken.map((item) => item.id)],
      });
    },
    drop: () => (kept = true),
    finish() {
      selectionBox.value = undefined;
      if (!kept) selectOnly(before);
    },
  };
}

/** Removes every wire that the stroke crosses. */
export function cutWires(press: PointerEvent): Drag {
  const stroke = [graphPoint(press)];
  return {
    move(event) {
      stroke.push(graphPoint(event));
      knifeStroke.value = [...stroke];
    },
    drop() {
      const cut = drawnLinks.value.filter((link) =>
        stroke.slice(1).some((to, index) => {
          const from = stroke[index];
          return overlaps(grown(boxBetween(from, to), 1), link.bounds) && crossesCurve(link, from, to);
        }),
      );
      unplug(cut.map((link) => link.wire));
    },
    finish: () => (knifeStroke.value = undefined),
  };
}
