// Bodies that jump back while the clock runs on look like a fault, so each edit that does that is explained.
import { watch } from 'vue';
import { milestones, replay, restarts } from '../simulation/run.ts';
import { rig } from '../state/document.ts';
import { dismissTopic, notify } from '../state/notices.ts';

export function tellOfRestarts(): void {
  watch(
    milestones,
    (all, before = []) => {
      const last = all.findLast((mark) => mark.restarts);
      const isNew = last && !before.some((mark) => mark.restarts && mark.time === last.time);
      // A lesson has asked for the edit, and says itself what is to be seen.
      if (rig.value.steps?.length || !isNew) return;
      notify(
        'A size, a place or a new part applies from the start, so the mechanism has gone back there. Replay repeats what you did.',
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
