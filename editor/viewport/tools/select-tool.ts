// The pointer of the move, turn, size and pose tools. What dragging a body does depends on the run.
import { ownerOf } from '../../../nodes/document/address.ts';
import { Z_AXIS } from '../../../engine/math/vector.ts';
import { isBroken, placeJoint } from '../../../nodes/scene/moment.ts';
import { isStudying } from '../../lessons/state.ts';
import { atStart, grab, moment, playing, posed, pull, release } from '../../simulation/run.ts';
import { hover, select, selection, toggleSelected } from '../../state/selection.ts';
import { showsGizmos } from '../camera/camera-commands.ts';
import { view } from '../camera/camera.ts';
import { slideInPlane } from '../handles/carry-handles.ts';
import { aimRig, pressRig, rigTakesPointer } from '../playing/rig-pointer.ts';
import { pickBody, pickNode, type BodyHit } from '../pointing/pick.ts';
import type { Drag, Pointer } from '../pointing/pointer.ts';
import { facingAxis, onPlane } from '../pointing/projection.ts';
import { scene, selectedSolids, soleJoint, strayedBodies } from '../subjects.ts';
import { beginPosing } from './demonstration.ts';
import { placedShape, toolName, type Tool } from './tool-state.ts';

const nodeUnder = (pointer: Pointer) => moment.value && pickNode(moment.value, view, pointer, showsGizmos.value);

function pullingDrag(hit: BodyHit): Drag {
  const plane = scene.value?.planar ? Z_AXIS : view.forward;
  // A running body is caught at once, before it gets away. A pose waits to see that this is no click.
  let holds = playing.value;
  if (holds) grab(hit.node, hit.point);
  const letGo = () => holds && release();
  return {
    move({ ray }) {
      if (!holds) beginPosing(hit);
      holds = true;
      const target = onPlane(ray, hit.point, plane) ?? onPlane(ray, hit.point, view.forward);
      if (target) pull(target);
    },
    end: letGo,
    cancel: letGo,
  };
}

function movingDrag({ node, point }: BodyHit, pointer: Pointer): Drag {
  const bodies = selection.value.has(ownerOf(node)) ? selectedSolids.value.map((solid) => solid.node) : [node];
  const drag = slideInPlane(bodies, point, facingAxis(view), pointer);
  return {
    ...drag,
    move(to) {
      if (!selection.value.has(ownerOf(node))) select([node]);
      drag.move(to);
    },
  };
}

const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** Whether the hand is pulling at a breakable joint. */
function pullsAtBreakage(): boolean {
  const shown = moment.value;
  const held = shown?.frame.grab?.body;
  if (!shown || held === undefined) return false;
  return shown.scene.joints.some(
    ({ a, b, breakages }, index) =>
      breakages.length > 0 && (a === held || b === held) && !isBroken(placeJoint(shown, index)),
  );
}

const GIZMO_HINTS = {
  move: 'Drag an arrow, or the body itself',
  turn: 'Drag a ring to turn',
  size: 'Drag a face, or the corner to scale evenly',
};

export const selectTool: Tool = {
  hint() {
    const name = toolName.value;
    if (scene.value?.bodies.length === 0)
      return `Choose ${capitalised(placedShape.value)} or Bar above, then click where the first body goes`;
    if (rigTakesPointer.value) return 'The rig has the pointer · Shift-drag pulls a body';
    if (playing.value && pullsAtBreakage()) return 'Drag farther to pull harder, until the joint breaks';
    const ghost = strayedBodies.value.length > 0 ? ' · the outline marks the selection’s start' : '';
    if (playing.value) return `Drag a body to pull it${ghost}`;
    if (posed.value) return isStudying.value ? 'Drag on, or drop the pose with Esc' : 'Drag on, or use this pose';
    if (name === 'pose' || !atStart.value) return `Drag a body to pose the mechanism${ghost}`;
    if (soleJoint.value) return 'Drag the joint’s handles';
    if (selectedSolids.value.length === 0) return 'Click to select · Shift adds · drag the background to look around';
    return `${GIZMO_HINTS[name as keyof typeof GIZMO_HINTS]} · Shift-click adds`;
  },

  hover(pointer) {
    if (rigTakesPointer.value && !pointer.extends) return aimRig(pointer);
    const node = nodeUnder(pointer);
    hover(node ? [node] : []);
  },

  press(pointer) {
    if (rigTakesPointer.value && !pointer.extends) return pressRig(pointer);
    const hit =
      moment.value && (!pointer.extends || rigTakesPointer.value) ? pickBody(moment.value, view, pointer) : undefined;
    if (!hit) return undefined;
    const { motion } = moment.value!.scene.bodies[hit.index];
    if (!atStart.value || toolName.value === 'pose') return motion === 'dynamic' ? pullingDrag(hit) : undefined;
    // Floors and walls fill the view, so dragging one looks around until it has been selected.
    const moves = toolName.value === 'move' && (motion !== 'static' || selection.value.has(ownerOf(hit.node)));
    return moves ? movingDrag(hit, pointer) : undefined;
  },

  click(pointer) {
    if (rigTakesPointer.value && !pointer.extends) return;
    const node = nodeUnder(pointer);
    if (!pointer.extends) select(node ? [node] : []);
    else if (node) toggleSelected(node);
  },
};
