<script setup lang="ts">
import { CircleAlert, TriangleAlert } from '@lucide/vue';
import { defineAsyncComponent, nextTick, ref } from 'vue';
import type { Mend, Warning } from '../../nodes/diagnosis/mend.ts';
import { ownerOf } from '../../nodes/document/address.ts';
import type { Problem } from '../../nodes/problem.ts';
import { atStart, replay } from '../simulation/run.ts';
import { nameOf, resolved, withLabels } from '../state/resolved.ts';
import { hover, reveal } from '../state/selection.ts';
import { askWhy } from '../why/commands.ts';
import { startProblemsAreStale, type WhyQuestion } from '../why/state.ts';

const MendButtons = defineAsyncComponent(() => import('../why/MendButtons.vue'));

const PAGE = 50;

const { linked } = defineProps<{
  problems: readonly (Warning & { question?: WhyQuestion })[];
  /** Each names its node, and a click goes there. */
  linked?: boolean;
}>();
const shownCount = ref(PAGE);

function nodeOf({ node }: Problem) {
  return linked && node !== undefined ? resolved.value.node(ownerOf(node)) : undefined;
}

/** A message opens with its node's id, which is said here in other ways. */
function wording(problem: Problem): string {
  const opening = `"${problem.node}": `;
  const isNamed = !linked || nodeOf(problem) !== undefined;
  return withLabels(problem.message.slice(isNamed && problem.message.startsWith(opening) ? opening.length : 0));
}

/** After a name, which stands in for an opening "it". */
const afterName = (words: string): string => (words.startsWith('it ') ? words.slice(2) : `: ${words}`);

/** A warning is about the start, and a run that has gone wrong since would hide that it is mended. */
async function restartFor({ restarts }: Mend): Promise<void> {
  await nextTick();
  if (restarts && !atStart.value) replay();
}

function goTo(id: string): void {
  hover([]);
  reveal(id);
}
</script>

<template>
  <ul class="problems">
    <li v-for="problem in problems.slice(0, shownCount)" :key="problem.message" :class="problem.severity">
      <component
        :is="problem.severity === 'error' ? CircleAlert : TriangleAlert"
        role="img"
        :aria-hidden="false"
        :aria-label="problem.severity"
      />
      <template v-for="node in [nodeOf(problem)]" :key="node?.id">
        <button
          v-if="node"
          type="button"
          @click="goTo(node.id)"
          @pointerenter="hover([node.id])"
          @pointerleave="hover([])"
        >
          <strong>{{ nameOf(node) }}</strong>{{ afterName(wording(problem)) }}
        </button>
        <p v-else>{{ wording(problem) }}</p>
      </template>
      <button v-if="problem.question" type="button" class="button" @click="askWhy(problem.question, problem.node!)">
        Find out why
      </button>
      <div v-if="problem.mends?.length" class="mends">
        <MendButtons :mends="problem.mends" :disabled="startProblemsAreStale" @mended="restartFor" />
      </div>
    </li>
    <li v-if="problems.length > shownCount">
      <button type="button" class="button" @click="shownCount += PAGE * 4">
        Show more of the {{ problems.length }}
      </button>
    </li>
  </ul>
</template>

<style scoped>
li {
  display: flex;
  flex-wrap: wrap;
  gap: 0 8px;
  padding: 0 8px;
  border-radius: var(--radius);
}
li:has(strong):hover {
  background: var(--hover);
}
li > svg {
  margin-top: 6px;
}
.error > svg {
  color: var(--error);
}
.warning > svg {
  color: var(--warning);
}
li > :is(p, button:not(.button)) {
  flex: 1;
  padding: 5px 0;
  color: var(--text-soft);
  overflow-wrap: anywhere;
  text-align: left;
}
.mends {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 8px;
  width: 100%;
  padding: 0 0 6px 24px;
}
p::first-letter {
  text-transform: uppercase;
}
strong {
  color: var(--text);
  font-weight: 600;
}
</style>
