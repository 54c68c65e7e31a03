// A rig as some step left it, kept as text so that it can be gone back to.
import type { Rig } from '../../nodes/document/rig.ts';
import { parseRig } from '../../nodes/file/parse.ts';
import { stringifyRig } from '../../nodes/file/stringify.ts';
import { withWork } from '../../nodes/lessons/step-edits.ts';
import { play, restart } from '../simulation/run.ts';
import { editWhole, wholeRig } from '../state/document.ts';

/** Without what `withWork` takes from the lesson. */
export const workText = (rig: Rig): string =>
  stringifyRig({
    ...rig,
    name: undefined,
    description: undefined,
    steps: undefined,
    camera: undefined,
    assets: undefined,
  });

/** Brings that work back as one undo step, with a further change if one is given, and runs it from its start. */
export function restoreWork(label: string, text: string | undefined, then = (rig: Rig) => rig): void {
  const isOther = text !== undefined && text !== workText(wholeRig.value);
  const work = isOther ? parseRig(text).rig : undefined;
  editWhole(label, (lesson) => then(work ? withWork(lesson, work) : lesson));
  restart();
  play();
}
