// What the cards and the viewport show to have gone wrong in the run, so that the tally does not deny it.
import { computed } from 'vue';
import { ownerOf } from '../../nodes/document/address.ts';
import type { Problem } from '../../nodes/problem.ts';
import { JOINT_FLAG } from '../../nodes/scene/frame.ts';
import { moment } from '../simulation/run.ts';
import { rig } from '../state/document.ts';
import { reading, useReadings } from '../state/live.ts';
import { showing } from '../why/showing.ts';
import { stalled } from '../why/stalls.ts';
import type { WhyQuestion } from '../why/state.ts';

interface Trouble extends Problem {
  readonly state: 'stalled' | 'failed' | 'broken';
  readonly question?: WhyQuestion;
}

const WORDS = {
  stalled: 'it is stalled.',
  failed: 'this check has failed.',
  broken: 'it has broken in this run.',
};

const troublesOf = (state: Trouble['state'], ids: readonly string[], question?: WhyQuestion): Trouble[] =>
  [...new Set(ids.map(ownerOf))].map((node) => ({
    severity: 'warning',
    node,
    state,
    question,
    message: `"${node}": ${WORDS[state]}`,
  }));

export function useRunTroubles() {
  const checks = computed(() => rig.value.nodes.flatMap(({ id, type }) => (type === 'check' ? id : [])));
  useReadings(() => checks.value);
  // Every frame is looked at, and few change the list.
  const broken = computed<string[]>((old) => {
    const ids = showing(JOINT_FLAG.broken).map((i) => moment.value!.scene.joints[i].node);
    return old?.join() === ids.join() ? old : ids;
  });
  return computed(() => [
    ...troublesOf('stalled', stalled.value, 'still'),
    ...troublesOf(
      'failed',
      checks.value.filter((id) => reading(`${id}.failed`)),
    ),
    ...troublesOf('broken', broken.value, 'broke'),
  ]);
}
