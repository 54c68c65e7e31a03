// Sets the words of handles and tools clear of the joints in the picture, and of each other.
import { placeJoint } from '../../../nodes/scene/moment.ts';
import { type Box, holdsPoint } from '../../graph/scene/box.ts';
import { moment } from '../../simulation/run.ts';
import { liveView } from '../camera/camera.ts';
import { CROWD } from '../scene/joints/draw-joint.ts';
import { placeCaption, squareAt, type Wish } from './place-caption.ts';

/** How far a joint's gizmo reaches, in pixels. */
const GIZMO = 13;

export type Caption = Box & Pick<Wish, 'text'>;

function jointBoxes(): Box[] {
  const shown = moment.value;
  if (!shown || shown.scene.joints.length > CROWD) return [];
  return shown.scene.joints.flatMap((_, index) => {
    const { a, b } = placeJoint(shown, index);
    return [a, b].flatMap(({ position }) => {
      const at = liveView().project(position);
      return at ? squareAt(at, GIZMO) : [];
    });
  });
}

/** A caption for each wish, but none for one whose point is out of the picture. They also keep off `marks`. */
export function placeCaptions(wishes: readonly (Wish | undefined)[], marks: readonly Box[]): (Caption | undefined)[] {
  if (!wishes.some(Boolean)) return [];
  const { width, height } = liveView().size;
  const taken = [...marks, ...jointBoxes()];
  return wishes.map((wish) => {
    if (!wish || !holdsPoint({ x: 0, y: 0, width, height }, wish.at)) return undefined;
    const box = placeCaption(wish, taken, [width, height]);
    taken.push(box);
    return { ...box, text: wish.text };
  });
}
