<script setup lang="ts">
// What is wrong with a node, under its card.
import { CircleAlert, TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import type { Problem } from '../../../nodes/problem.ts';
import { withLabels } from '../../state/resolved.ts';
import { restingScene } from '../scene/current.ts';
import { TOOLS, toGraph } from '../surface/camera.ts';
import { camera, paneSize, zoom } from '../surface/view.ts';
import { typeset } from '../../why/typeset.ts';
import { AMPLE, messageSpot } from './message-spot.ts';
import { problemType } from './problem-type.ts';

const { id, problem, more } = defineProps<{ id: string; problem: Problem; more: number }>();

/** The card says which node it is about, so the message need not. */
const problemText = computed(() => {
  const text = problem.message;
  const opening = text.indexOf(`"${id}": `);
  const rest = opening >= 0 && !text.slice(0, opening).includes('"') ? text.slice(opening + id.length + 4) : text;
  return withLabels(typeset(rest)).replace(
    /^(it|its|this|the|there|no|neither)\b/,
    (word) => word[0].toUpperCase() + word.slice(1),
  );
});

/** The message must not cover another card while nobody is reading it. */
const spot = computed(() => {
  const { cards } = restingScene.value;
  const own = cards.get(id);
  return own ? messageSpot(own, [...cards.values()]) : { shift: 0, room: AMPLE };
});

/** How far it is to the toolbar, if that is below the card. */
const roomToTools = computed(() => {
  const own = restingScene.value.cards.get(id);
  const [right, top] = toGraph(camera.value, [TOOLS[0], paneSize.value[1] - TOOLS[1]]);
  return own && own.x < right && own.y < top ? Math.min(AMPLE, top - own.y - own.height) : AMPLE;
});
const type = computed(() =>
  problemType(Math.min(spot.value.room, roomToTools.value), zoom.value, problemText.value.length),
);
/** A first clause says more than a sentence that breaks off. */
const gist = computed(() => (type.value.isWhole ? undefined : /^.{8,}?(?=[.:,] )/.exec(problemText.value)?.[0]));
</script>

<template>
  <p
    class="problem"
    :class="{ tight: type.lines === 1 }"
    :style="{
      '--ink': `var(--${problem.severity})`,
      '--lines': type.lines,
      '--room': `${spot.room}px`,
      '--shift': `${spot.shift}px`,
      '--size': `${type.size}px`,
      '--unfolded': `${type.unfolded}px`,
    }"
  >
    <component :is="problem.severity === 'error' ? CircleAlert : TriangleAlert" />
    <span>
      {{ gist
      }}<span :class="{ folded: gist }"
        >{{ problemText.slice(gist?.length) }}{{ more > 0 ? ` And ${more} more.` : '' }}</span
      >
    </span>
  </p>
</template>

<style scoped>
/* It hangs under the card, so that no socket moves when a problem comes or goes. */
.problem {
  position: absolute;
  top: calc(100% + 4px);
  left: var(--shift);
  display: flex;
  gap: 5px;
  width: 100%;
  padding: 5px 7px 7px;
  border-radius: 6px;
  background: color-mix(in srgb, var(--ink) 10%, var(--card));
  box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--ink) 60%, transparent);
  color: var(--text);
  font-size: var(--size);
  line-height: 1.25;
  pointer-events: none;
}

/* Pointing at a message that is cut short unfolds it. What unfolds lets the pointer through to the next card. */
.problem::before {
  position: absolute;
  inset: -4px 0 0;
  max-height: var(--room);
  content: '';
  pointer-events: auto;
}

.tight {
  padding-block: 2px 3px;
}

svg {
  width: 1em;
  height: 1.25em;
  color: var(--ink);
}

.problem > span {
  display: -webkit-box;
  min-width: 0;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: var(--lines);
}

/* It may cover the next card, so neither a click's lingering focus nor pointing in the viewport unfolds it. */
.card:is(:hover, :focus-visible) .problem {
  width: 17.5em;
  padding-block: 0.4em 0.55em;
  font-size: var(--unfolded);
}

.card:not(:hover, :focus-visible) .folded {
  display: none;
}

.card:is(:hover, :focus-visible) .problem > span {
  -webkit-line-clamp: none;
}
</style>
