<script setup lang="ts">
// Under each pane of the comparison: its solver, and how well that holds the rig together.
import { computed } from 'vue';
import { WORST_GAP } from '../../../nodes/readings/channels.ts';
import { isBroken, placeJoint, type Moment } from '../../../nodes/scene/moment.ts';
import { moment, time } from '../../simulation/run.ts';
import '../drawer.css';
import { trackOf } from '../plots/tracks.ts';
import { compared } from '../state.ts';
import { ownSolver, SOLVERS, spellGap, twins } from './twins.ts';

function stateOf(shown: Moment | undefined, gap: number | undefined): string {
  const breaks = shown?.scene.joints.filter((_, index) => isBroken(placeJoint(shown, index))).length;
  return `${breaks ? `${breaks} broken, ` : ''}gap ${spellGap(gap)}`;
}

const panes = computed(() => [
  { solver: 'own', ...ownSolver.value, state: stateOf(moment.value, trackOf(WORST_GAP).at(time.value)?.[1]) },
  ...compared.value.map((solver) => {
    const twin = twins.get(solver);
    const at = twin?.moment.frame.time ?? 0;
    const state = twin?.isLevel ? stateOf(twin.moment, twin.track.at(at)?.[1]) : `behind, at ${at.toFixed(1)} s`;
    return { solver, ...SOLVERS[solver], state };
  }),
]);
</script>

<template>
  <div class="captions">
    <p
      v-for="{ solver, label, color, state } in panes"
      :key="solver"
      class="line-key"
      :style="{ '--color': `var(${color})` }"
      :data-solver="solver"
    >
      <b>{{ label }}</b> <span class="truncated" :title="state">{{ state }}</span>
    </p>
  </div>
</template>

<style scoped>
.captions {
  display: flex;
  flex: none;
  background: var(--panel);
}

.line-key {
  justify-content: center;
  min-width: 0;
  height: 24px;
  padding: 0 6px;
  font-variant-numeric: tabular-nums;
}

.line-key + .line-key {
  box-shadow: -1px 0 var(--border-strong);
}

.line-key b {
  margin: 0;
}

@container viewport (width < 480px) {
  .truncated {
    display: none;
  }
}
</style>
