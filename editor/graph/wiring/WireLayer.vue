<script setup lang="ts">
// All the wires in view, in one SVG, with the one that is being dragged and the knife's stroke.
import { computed } from 'vue';
import { hovered } from '../../state/selection.ts';
import { selected } from '../editing/selected.ts';
import { knifeStroke } from '../gestures/drags.ts';
import { scene } from '../scene/current.ts';
import { curvePath } from '../scene/curve.ts';
import { type Link, socketPoint } from '../scene/scene.ts';
import { drawnLinks, wiresHaveElements } from '../surface/detail.ts';
import { passing } from './passing.ts';
import { aim, held } from './wire-drag.ts';

// The same array for as long as the same wires are in view, so that most steps of a pan redraw nothing.
const links = computed<readonly Link[]>((before = []) => {
  const now = wiresHaveElements.value ? drawnLinks.value.filter((link) => link.key !== held.value?.lifted?.key) : [];
  return now.length === before.length && now.every((link, index) => link === before[index]) ? before : now;
});

const isLit = ({ source, target }: Link) =>
  [source.node, target.node].some((id) => selected.value.nodes.has(id) || hovered.value.has(id));

const inkOf = ({ fault, source }: Link) => ({ color: `var(--${fault ? 'error' : source.tint})` });

const crossing = computed(() =>
  wiresHaveElements.value ? [...passing.value.values()].filter(({ link }) => link.key !== held.value?.lifted?.key) : [],
);

const loose = computed(() => {
  const card = held.value && scene.value.cards.get(held.value.socket.node);
  if (!held.value || !card || !aim.value) return undefined;
  const { socket } = held.value;
  const { card: other, socket: aimed, point, refusal } = aim.value;
  const ends = [socketPoint(card, socket), other && aimed ? socketPoint(other, aimed) : point];
  const [start, end] = socket.side === 'out' ? ends : ends.toReversed();
  return { path: curvePath({ start, end }), color: `var(--${refusal ? 'error' : socket.tint})` };
});
</script>

<template>
  <svg class="wires" aria-hidden="true">
    <g
      v-for="link in links"
      :key="link.key"
      v-memo="[link, isLit(link), selected.wires.has(link.key), passing.get(link.key)?.open]"
      :class="{ lit: isLit(link), selected: selected.wires.has(link.key), muted: link.muted, faulty: link.fault }"
      :style="inkOf(link)"
      :data-wire="link.key"
    >
      <title v-if="link.fault">{{ link.fault }}</title>
      <path class="halo" :d="curvePath(link)" />
      <path class="line" :d="passing.get(link.key)?.open ?? curvePath(link)" />
    </g>
  </svg>
  <svg v-if="loose || knifeStroke || crossing.length > 0" class="wires above" aria-hidden="true">
    <path
      v-for="{ link, behind } in crossing"
      :key="link.key"
      class="passing"
      :class="{ lit: isLit(link) || selected.wires.has(link.key) }"
      :d="behind"
      :style="inkOf(link)"
      :data-passing="link.key"
    />
    <path v-if="loose" class="loose" :d="loose.path" :style="{ color: loose.color }" />
    <polyline v-if="knifeStroke" class="knife" :points="knifeStroke.join(' ')" />
  </svg>
</template>

<style scoped>
.wires {
  position: absolute;
  z-index: 1;
  width: 1px;
  height: 1px;
  overflow: visible;
  fill: none;
  stroke-linecap: round;
  pointer-events: none;
}

.above {
  z-index: 6;
}

path {
  stroke: currentColor;
}

.halo {
  cursor: pointer;
  pointer-events: stroke;
  stroke-opacity: 0;
  stroke-width: 12;
}

.line {
  stroke-opacity: 0.7;
  stroke-width: 2;
}

.lit .line,
g:hover .line,
.loose {
  stroke-opacity: 1;
  stroke-width: 2.5;
}

g:hover .halo {
  stroke-opacity: 0.14;
}

.selected .halo {
  stroke-opacity: 0.25;
}

.selected .line {
  stroke: var(--selected);
  stroke-opacity: 1;
}

.muted .line {
  stroke-dasharray: 1 6;
}

.faulty .line {
  stroke-dasharray: 7 6;
}

.passing {
  stroke-dasharray: 3 5;
  stroke-opacity: 0.45;
  stroke-width: 1.5;
}

.passing.lit {
  stroke-opacity: 0.7;
}

.knife {
  stroke: var(--error);
  stroke-dasharray: 4 5;
  stroke-width: 1.5;
}
</style>
