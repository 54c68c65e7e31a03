// Bodies that jump back while the clock runs on look like a fault, so the first time that it happens to a rig it is explained.
import { watch } from 'vue';
import { milestones, restart } from '../simulation/run.ts';
import { openings } from '../state/document.ts';
import { notify } from '../state/notices.ts';

export function tellOfRestarts(): void {
  let toldAt: number | undefined;
  watch(
    milestones,
    (all) => {
      if (toldAt === openings.value || !all.some(({ restarts }) => restarts)) return;
      toldAt = openings.value;
      notify(
        'Masses, sizes, anchors and wires apply from the start, so this mechanism has gone back to its start pose.',
        {
          action: { title: 'Restart the clock too', run: restart },
        },
      );
    },
    { immediate: true },
  );
}
