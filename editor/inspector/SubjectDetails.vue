<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import type { Status } from '../../nodes/analysis/graph.ts';
import { wearsWhole } from '../characters/wearing.ts';
import { problemsByNode } from '../state/problems.ts';
import { selectedNodes } from '../state/resolved.ts';
import { entered } from '../state/document.ts';
import GeneratorActions from '../subrigs/GeneratorActions.vue';
import { loadedJoints } from './break-at-peak.ts';
import ParamSections from './ParamSections.vue';
import PeakLoad from './PeakLoad.vue';
import ProblemList from './ProblemList.vue';
import ReadingList from './ReadingList.vue';
import RigDetails from './RigDetails.vue';
import SelectionByType from './SelectionByType.vue';
import StrayParams from './StrayParams.vue';
import './more-below.css';

const CharacterSection = defineAsyncComponent(() => import('../characters/CharacterSection.vue'));
const ModelSection = defineAsyncComponent(() => import('../characters/ModelSection.vue'));

const WHY_LEFT_OUT: Partial<Record<Status, string>> = {
  muted: 'Muted: the rig runs as if this node and its wires were not there.',
  blocked: 'Left out of the run, because a node that feeds it is.',
};

const only = computed(() => (selectedNodes.value.length === 1 ? selectedNodes.value[0] : undefined));
const ownProblems = computed(() => only.value && problemsByNode.value.get(only.value.id));
const wardrobe = computed(() =>
  only.value?.type?.type === 'ragdoll' ? CharacterSection : wearsWhole(only.value?.node) ? ModelSection : undefined,
);
const hasReadings = computed(() => only.value?.outputs.some((output) => output.reading));
</script>

<template>
  <div class="details">
    <div class="settings more-below">
      <ProblemList v-if="ownProblems" :problems="ownProblems" class="banner" />
      <p v-else-if="only && WHY_LEFT_OUT[only.status]" class="banner note">{{ WHY_LEFT_OUT[only.status] }}</p>
      <GeneratorActions v-if="only?.type?.generator" :id="only.id" />
      <SelectionByType />
      <div class="params">
        <RigDetails v-if="selectedNodes.length === 0" />
        <component :is="wardrobe" v-if="wardrobe && only?.node.params.model" :node="only.node" />
        <ParamSections v-if="selectedNodes.length > 0 || entered.length === 0" />
        <component :is="wardrobe" v-if="wardrobe && only && !only.node.params.model" :node="only.node" />
        <PeakLoad v-if="loadedJoints.length > 0 && !hasReadings" />
        <StrayParams v-if="only" :node="only" />
      </div>
    </div>
    <div v-if="only && hasReadings" class="run">
      <div class="live more-below"><ReadingList :node="only" class="readings" /></div>
      <PeakLoad v-if="loadedJoints.length > 0" class="foot" />
    </div>
  </div>
</template>

<style scoped>
.details {
  height: 100%;
}
.banner {
  margin: 0 0 8px 8px;
  border-radius: var(--radius);
  background: var(--field);
}
.note {
  padding: 5px 10px;
  color: var(--text-soft);
}
.settings,
.live {
  padding: 4px 6px 0;
}
.params {
  columns: 228px;
  column-gap: 10px;
}
.settings:only-child .params {
  columns: 260px;
}
.live {
  padding-bottom: 10px;
}
.foot {
  padding: 3px 16px 5px 6px;
}
.params :deep(.section) {
  max-width: 420px;
  padding-bottom: 4px;
  break-inside: avoid;
}
/* A vector's parts are named where there is room, which there never is on a card. */
:deep(.vector-field .parts) {
  container: parts / inline-size;
}
@container parts (width >= 150px) {
  :deep(.vector-field :not(.crowded) > [data-part]) {
    flex-basis: 14px;
  }
  :deep(:not(.crowded) > [data-part])::before {
    padding-left: 4px;
    color: var(--text-faint);
    content: attr(data-part) / '';
    font-size: var(--font-small);
  }
}

/* Beside the values, the readings scroll by themselves, and so stay in sight. */
@container (width >= 490px) {
  .details {
    display: flex;
  }
  .settings,
  .live {
    overflow: hidden auto;
    /* A scroll bar that came and went would change the number of columns from one node to the next. */
    scrollbar-gutter: stable;
    scroll-padding-bottom: 24px;
  }
  .settings {
    flex: 1;
  }
  .run {
    display: flex;
    flex: 0 0 256px;
    flex-direction: column;
    min-width: 0;
  }
  .live {
    flex: 1;
    padding-bottom: 0;
  }
  .foot {
    max-height: 60%;
    overflow: hidden auto;
    border-top: 1px solid var(--border);
  }
}
@container (width > 1000px) {
  .run {
    flex-basis: 510px;
  }
  .readings {
    columns: 2;
  }
  .live :deep(.caption) {
    column-span: all;
  }
}
.details :deep(.caption) {
  padding: 2px 0 3px 18px;
}
</style>
