// A new motor's direction is the editor's guess. Only a trial shows that it was wrong, so it is put right a moment later.
import { nextTick, watch } from 'vue';
import type { RigNode } from '../../nodes/document/rig.ts';
import { atStart, replay } from '../simulation/run.ts';
import { edit, rig, undo } from '../state/document.ts';
import { notify } from '../state/notices.ts';
import { watchRig } from '../state/watch-rig.ts';
import { startProblems } from './state.ts';

export function reverseNewMotors(): void {
  /** The rig's nodes, if the last of them is a motor that the last edit added. */
  let withMotor: readonly RigNode[] | undefined;
  watchRig(({ nodes }, before, isNew) => {
    if (nodes === before.nodes) return;
    const isAdded = isNew && nodes.at(-1)?.type === 'motor' && nodes.at(-2) === before.nodes.at(-1);
    withMotor = isAdded ? nodes : undefined;
  });
  watch(startProblems, async (warnings) => {
    const id = withMotor?.at(-1)?.id;
    const warning = warnings.find(({ node, input }) => node === id && input === 'speed');
    const mend = warning?.mends?.at(0);
    if (id === undefined || !mend) return;
    const { applyMend } = await import('../../nodes/diagnosis/mend.ts');
    if (rig.value.nodes !== withMotor) return;
    edit('Reverse the motor', (current) => applyMend(current, mend));
    // Until the next trial is done, it would stand beside the notice and say the opposite.
    startProblems.value = warnings.filter((each) => each !== warning);
    await nextTick();
    if (!atStart.value) replay();
    const stops = mend.edits.length > 1 ? ' A limit was added to its joint, so that the links do not jam.' : '';
    notify(`“${id}” was given a negative speed, since that way it lifts its load.${stops}`, {
      action: { title: 'Undo', run: undo },
    });
  });
}
