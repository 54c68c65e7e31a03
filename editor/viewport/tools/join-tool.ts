import { joinSpots } from '../../../nodes/building/join.ts';
import { axisFor, drawnOut } from '../../../nodes/building/joint-axis.ts';
import { findNodeType } from '../../../nodes/catalog/node-types.ts';
import { moment } from '../../simulation/run.ts';
import { edit, rig } from '../../state/document.ts';
import { notify } from '../../state/notices.ts';
import { hover, select } from '../../state/selection.ts';
import { view } from '../camera/camera.ts';
import type { Pointer } from '../pointing/pointer.ts';
import { drawingPlane, snap, snapToBody, type Snap } from '../pointing/snap.ts';
import { labelOf } from '../subjects.ts';
import { axisWords, slidesAlongAxis } from './axis-words.ts';
import { firstPrompt, joinCaption, secondPrompt } from './join-prompts.ts';
import { clearPreview, firstSpot, jointType, preview, type Tool } from './tool-state.ts';

const chosenType = () => findNodeType(jointType.value)!;
const chosenKind = () => chosenType().joint!.kind;

/** The second click looks through the first body, so that two clicks on one spot join what overlaps there. */
function spotAt(pointer: Pointer): Snap | undefined {
  const [shown, first] = [moment.value, firstSpot.value];
  return shown && (first ? snap(shown, view, pointer, first.point, first.body) : snapToBody(shown, view, pointer));
}

/** Whether the pointer is still on the first body, with no other behind it. */
const isOnFirst = (spot: Snap | undefined, pointer: Pointer): boolean =>
  !!spot && !spot.body && snapToBody(moment.value!, view, pointer)?.body === firstSpot.value?.body;

const nameAt = (spot: Snap | undefined) => spot?.body && labelOf(spot.body);

function axisAt(spot: Snap | undefined, second?: Snap) {
  const shown = moment.value;
  const [body, holder] = [spot, second].map((each) => shown?.scene.bodies.find(({ node }) => node === each?.body));
  if (!shown || !spot || !body || chosenKind() !== 'frame' || jointType.value === 'weld') return undefined;
  return axisFor(jointType.value, drawnOut(jointType.value, spot, second), body, holder, drawingPlane(shown, view));
}

export const joinTool: Tool = {
  hint() {
    const first = firstSpot.value?.body;
    if (!first) return `${firstPrompt(chosenType())} · Esc when done`;
    const body = moment.value?.scene.bodies.find(({ node }) => node === first);
    return secondPrompt(chosenType(), labelOf(first), body?.motion === 'static');
  },

  hover(pointer) {
    const [spot, first] = [spotAt(pointer), firstSpot.value];
    hover([first?.body, spot?.body].filter((id) => id !== undefined));
    // Where only the second body matters, and not the point on it, its name says more than its features.
    const namesBody = spot && (chosenKind() === 'coupling' || (first && chosenKind() === 'frame'));
    const isAgain = isOnFirst(spot, pointer);
    const caption = namesBody ? joinCaption(chosenType(), nameAt(first), nameAt(spot), isAgain) : undefined;
    const axis = first ? axisAt(first, spot) : axisAt(spot);
    preview.value = {
      snap: namesBody ? { ...spot, features: [] } : spot,
      axis,
      motion: axis && axisWords(jointType.value, axis),
      slides: slidesAlongAxis(jointType.value),
      caption,
    };
  },

  click(pointer) {
    const [spot, first] = [spotAt(pointer), firstSpot.value];
    if (!spot) return;
    if (!first) {
      firstSpot.value = spot;
      return joinTool.hover(pointer);
    }
    const type = chosenType();
    if (isOnFirst(spot, pointer) && type.inputs.anchorA) {
      return void notify(`That is “${labelOf(first.body!)}” again. Click another body, or empty space.`);
    }
    const joined = joinSpots(rig.value, type, first, spot, drawingPlane(moment.value!, view));
    firstSpot.value = undefined;
    clearPreview();
    hover([]);
    if ('refusal' in joined) return void notify(joined.refusal, { kind: 'warning' });
    edit(`Add a ${type.title.toLowerCase()}`, () => joined.rig);
    select([joined.id]);
  },
};
