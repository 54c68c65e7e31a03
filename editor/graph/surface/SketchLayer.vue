<script setup lang="ts">
// The cards and wires that have no elements of their own, as one path for each colour.
import { computed } from 'vue';
import { problemsByNode } from '../../state/problems.ts';
import { hovered, selection } from '../../state/selection.ts';
import type { Box } from '../scene/box.ts';
import { curvePath } from '../scene/curve.ts';
import { TINTS } from '../scene/face.ts';
import { HEADER_HEIGHT } from '../scene/metrics.ts';
import type { PlacedCard } from '../scene/scene.ts';
import { drawnCards, drawnLinks, isDetailed, wiresHaveElements } from './detail.ts';
import { zoom } from './view.ts';

/** Below this zoom a name is too small to read. */
const NAMED_ZOOM = 0.3;
const LONGEST_NAME = { far: 11, near: 24 };

const { holders } = defineProps<{ holders: ReadonlyMap<string, unknown> }>();

const isNamed = computed(() => zoom.value >= NAMED_ZOOM);
const cards = computed(() => drawnCards.value.filter((card) => !holders.has(card.id)));

const boxesPath = (boxes: readonly Box[], tallest = Infinity) =>
  boxes.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${Math.min(height, tallest)}h${-width}z`).join('');

const wires = computed(() =>
  (wiresHaveElements.value ? [] : TINTS).map((tint) => {
    const links = drawnLinks.value.filter((link) => link.source.tint === tint);
    return { tint, path: links.map(curvePath).join('') };
  }),
);

const backs = computed(() => boxesPath(isNamed.value ? cards.value : cards.value.filter(({ face }) => face.muted)));

/** Far out a whole card takes its family's colour, and nearer only its header. */
const colours = computed(() =>
  TINTS.map((tint) => {
    const family = cards.value.filter(({ face }) => face.tint === tint && !face.muted);
    return { tint, path: boxesPath(family, isNamed.value ? HEADER_HEIGHT : Infinity) };
  }),
);

const isFaulty = ({ id }: PlacedCard) => problemsByNode.value.get(id)?.some((problem) => problem.severity === 'error');
const isMarked = ({ id }: PlacedCard) => selection.value.has(id) || hovered.value.has(id);
const faulty = computed(() => boxesPath(cards.value.filter(isFaulty)));
const marked = computed(() => boxesPath(cards.value.filter(isMarked)));

function caption({ face }: PlacedCard): string {
  const longest = LONGEST_NAME[isDetailed.value ? 'near' : 'far'];
  const name = face.title.length > longest ? `${face.title.slice(0, longest - 1)}…` : face.title;
  return isDetailed.value ? [name, ...face.rows.map((row) => row.label)].join('\n') : name;
}
</script>

<template>
  <div class="sketch" :class="{ named: isNamed, near: isDetailed }" aria-hidden="true">
    <svg :stroke-width="1 / zoom">
      <path v-for="{ tint, path } in wires" :key="tint" class="line" :d="path" :style="{ stroke: `var(--${tint})` }" />
      <path class="backs" :d="backs" />
      <path
        v-for="{ tint, path } in colours"
        :key="tint"
        class="colour"
        :d="path"
        :style="{ fill: `var(--${tint})` }"
      />
      <path class="line faulty" :d="faulty" />
      <path class="line marked" :d="marked" />
    </svg>
    <div
      v-for="card in isNamed ? cards : []"
      :key="card.id"
      v-memo="[card, isDetailed]"
      class="caption-text"
      :style="{ left: `${card.x}px`, top: `${card.y}px`, height: `${card.height}px` }"
      v-text="caption(card)"
    />
  </div>
</template>

<style scoped>
.sketch {
  position: absolute;
  z-index: 1;
  pointer-events: none;
}

svg {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: visible;
}

.line {
  fill: none;
}

.faulty {
  stroke: var(--error);
}

.marked {
  stroke: var(--selected);
}

.backs {
  fill: var(--card);
}

.colour {
  fill-opacity: 0.7;
}

.named .colour {
  fill-opacity: 0.45;
}

.near .colour {
  fill-opacity: 0.19;
}

.caption-text {
  position: absolute;
  width: var(--card-width);
  align-content: center;
  font-size: 30px;
  line-height: 1;
  text-align: center;
  white-space: pre;
}

/* It stands in for the card until the view comes to rest, so its lines are where the card's will be. */
.near .caption-text {
  align-content: start;
  padding: 3px 13px 0;
  color: var(--text-soft);
  font-size: inherit;
  line-height: var(--row-height);
  text-align: left;
}
</style>
