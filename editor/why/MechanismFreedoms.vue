<script setup lang="ts">
import { Play, Square, TriangleAlert } from '@lucide/vue';
import { computed, ref } from 'vue';
import { isTurn } from '../../engine/joints/definition.ts';
import type { MechanismCount, Motion } from '../../nodes/diagnosis/freedoms.ts';
import { labelOf } from '../viewport/subjects.ts';
import NodeLink from './NodeLink.vue';

const PAGE = 12;
const FEW = 4;

const { count } = defineProps<{ count: MechanismCount; shown?: number }>();
defineEmits<{ show: [motion: number, name: string] }>();
const listed = ref(PAGE);

const some = (n: number, noun: string, nouns = `${noun}s`) => `${n} ${n === 1 ? noun : nouns}`;

function nameOf({ node, of, freedom }: Motion): string {
  const [verb, way] = isTurn(freedom) ? ['turns', 'about'] : [of === 'body' ? 'moves' : 'slides', 'along'];
  const alike = count.motions.filter((other) => other.node === node && other.freedom.length === freedom.length);
  const axis = ` ${way} ${of === 'joint' ? 'its ' : ''}${freedom.at(-1)}`;
  return `${labelOf(node)} ${verb}${of === 'body' || alike.length > 1 ? axis : ''}`;
}

function namesOf(joints: readonly string[]): string {
  const names = [...joints.slice(0, FEW).map(labelOf), ...(joints.length > FEW ? [`${joints.length - FEW} more`] : [])];
  return new Intl.ListFormat('en-GB').format(names) || 'the others';
}

const sum = computed(() => {
  const { bodies, perBody, constraints, redundant, freedoms } = count;
  const repeats = redundant > 0 ? ` + ${redundant} redundant` : '';
  return `${some(bodies.length, 'body', 'bodies')} × ${perBody} − ${some(constraints, 'constraint')}${repeats} = ${freedoms}`;
});
</script>

<template>
  <article :data-freedoms="count.freedoms" :data-redundant="count.redundant">
    <p class="total">
      <strong>{{ Number.isNaN(count.freedoms) ? '?' : count.freedoms }}</strong>
      {{ count.freedoms === 1 ? 'freedom' : 'freedoms' }}
    </p>
    <div class="words">
      <p>
        <NodeLink :id="count.bodies[0]" :also="count.bodies" />
        <template v-if="count.bodies.length > 1"> and {{ count.bodies.length - 1 }} more</template>:
        <template v-if="Number.isNaN(count.freedoms)">it has too many loops within each other to count.</template>
        <template v-else>{{ sum }}.</template>
        <template v-if="count.freedoms === 0"> It is a rigid structure.</template>
        <template v-else-if="count.floats && count.bodies.length > 1">
          Nothing holds it, so {{ count.perBody }} of them move it as a whole.
        </template>
      </p>
      <p v-if="count.freedomsNearby < count.freedoms" class="singular">
        <TriangleAlert /> This pose is singular: links are in line. A little way off it has
        {{ some(count.freedomsNearby, 'freedom') }}.
      </p>
      <div v-if="count.motions.length > 0" class="motions">
        <button
          v-for="(motion, i) in count.motions.slice(0, listed)"
          :key="i"
          type="button"
          class="button"
          data-freedom
          :aria-pressed="shown === i"
          @click="$emit('show', i, nameOf(motion))"
        >
          <component :is="shown === i ? Square : Play" /> {{ nameOf(motion) }}
        </button>
      </div>
      <p v-for="{ joint, rows, repeated, loop } in count.redundancies.slice(0, listed / 2)" :key="joint">
        <NodeLink :id="joint" :also="loop" />
        {{
          repeated === rows
            ? 'is redundant: it only repeats'
            : `is partly redundant: ${repeated} of its ${rows} constraints ${repeated === 1 ? 'repeats' : 'repeat'}`
        }}
        what {{ namesOf(loop) }} {{ loop.length === 1 ? 'holds' : 'hold' }} already.
      </p>
      <button
        v-if="count.motions.length > listed || count.redundancies.length > listed / 2"
        type="button"
        class="button quiet"
        @click="listed *= 4"
      >
        Show more
      </button>
    </div>
  </article>
</template>

<style scoped>
article {
  display: flex;
  gap: 12px;
  align-items: flex-start;
  padding: 6px 0 10px;
}

p {
  margin: 0;
  color: var(--text-soft);
}

.total {
  display: grid;
  flex: 0 0 68px;
  padding: 6px 0;
  border-radius: var(--radius);
  background: var(--field);
  font-size: var(--font-small);
  text-align: center;
}

.total strong {
  color: var(--text);
  font-size: 22px;
  line-height: 1.2;
}

.words {
  display: grid;
  gap: 4px;
  justify-items: start;
  min-width: 0;
}

.motions {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
}

.motions svg {
  width: 12px;
}

.singular {
  display: flex;
  gap: 6px;
  color: var(--warning);
}
</style>
