// Bodies that jump back while the clock runs on look like a fault, so the first time that it happens to a rig it is explained.
import { watch } from 'vue';
import { milestones, replay, restarts } from '../simulation/run.ts';
import { openings, rig } from '../state/document.ts';
import { dismissTopic, notify } from '../state/notices.ts';

export function tellOfRestarts(): void {
  let toldAt: number | undefined;
  watch(
    milestones,
    (all) => {
      // A lesson has asked for the edit, and says itself what is to be seen.
      if (rig.value.steps?.length || toldAt === openings.value || !all.some((milestone) => milestone.restarts)) return;
      toldAt = openings.value;
      notify(
        'That edit applies from the start, so the mechanism has gone back there. Replay repeats your input on it.',
        {
          topic: 'gone back',
          action: { title: 'Replay', run: () => replay() },
        },
      );
    },
    { immediate: true },
  );
  watch(restarts, () => dismissTopic('gone back'));
}
