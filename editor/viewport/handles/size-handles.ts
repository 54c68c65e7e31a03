import { Vector3 } from 'three';
import { toWorldPoint } from '../../../engine/math/pose.ts';
import { rotate } from '../../../engine/math/quaternion.ts';
import { AXES, distance, dot, normalize, type Vec3 } from '../../../engine/math/vector.ts';
import { carryBodies } from '../../../nodes/building/carry.ts';
import { stretchBody } from '../../../nodes/building/stretch.ts';
import type { SceneBody } from '../../../nodes/scene/scene.ts';
import { view } from '../camera/camera.ts';
import { editingDrag } from '../pointing/pointer.ts';
import { alongLine, gridStep, toStep } from '../pointing/projection.ts';
import { boundsOf } from '../../../threejs/scene/bodies/bounds.ts';
import { along } from '../../../threejs/scene/figures.ts';
import { AXIS_NAMES, caption, figure, type Handle } from './handle.ts';

/** How far a handle stands off its face, in pixels, so that those of a thin body don't cover each other. */
const STAND_OFF = 14;

/** One for each face of the box around the body's own shape. The face opposite stays put; a round shape's axis does. */
export function faceHandles({ node, parts: [own], start }: Pick<SceneBody, 'node' | 'parts' | 'start'>): Handle[] {
  const { box } = boundsOf([own]);
  const { type } = own.shape;
  return AXES.flatMap((localAxis, i) =>
    [1, -1].flatMap((side): Handle[] => {
      const outwards = along([0, 0, 0], rotate(start.quaternion, localAxis), side);
      const extent = box.max.getComponent(i) - box.min.getComponent(i);
      if (Math.abs(dot(outwards, view.forward)) > 0.985 || extent < 1e-6) return [];
      const faceAt = (way: number) =>
        box
          .getCenter(new Vector3())
          .setComponent(i, (way > 0 ? box.max : box.min).getComponent(i))
          .toArray();
      const isGirth = type === 'sphere' || ((type === 'cylinder' || type === 'capsule') && i !== 1);
      const face = toWorldPoint(start, faceAt(side));
      const handle: Handle = {
        id: `size-${side > 0 ? '+' : '-'}${AXIS_NAMES[i]}`,
        title: isGirth ? 'Change the radius' : 'Move this face',
        tone: AXIS_NAMES[i],
        look: 'block',
        points: [face, along(face, outwards, STAND_OFF * view.pixelAt(face))],
        drag(pressed) {
          const from = alongLine(pressed.ray, face, outwards) ?? 0;
          return editingDrag('Size', (rig, { ray, snaps }) => {
            const wanted = extent + ((alongLine(ray, face, outwards) ?? from) - from) * (isGirth ? 2 : 1);
            const step = snaps ? gridStep(view) : 1e-3;
            const least = type === 'capsule' && !isGirth ? 2 * box.max.x : Math.min(step, extent);
            const size = Math.max(least, toStep(wanted, step));
            caption(isGirth ? `radius ${figure(size / 2, 'm')}` : figure(size, 'm'));
            const factors = new Vector3(1, 1, 1).setComponent(i, size / extent).toArray();
            return stretchBody(rig, node, factors, isGirth ? [0, 0, 0] : faceAt(-side));
          });
        },
      };
      return [handle];
    }),
  );
}

/** Scales bodies evenly, with the joints between them. */
export function scaleHandle(bodies: readonly string[], pivot: Vec3): Handle {
  const diagonal = normalize(new Vector3(1, 1, 0).applyQuaternion(view.camera.quaternion).toArray());
  const tip = along(pivot, diagonal, 76 * view.pixelAt(pivot));
  return {
    id: 'scale',
    title: 'Scale evenly',
    tone: 'plain',
    look: 'block',
    points: [pivot, tip],
    drag(start) {
      const from = alongLine(start.ray, pivot, diagonal) ?? distance(pivot, tip);
      return editingDrag('Scale', (rig, { ray, snaps }) => {
        const factor = Math.max(0.1, toStep((alongLine(ray, pivot, diagonal) ?? from) / from, snaps ? 0.1 : 0.001));
        caption(`× ${figure(factor, '')}`);
        return carryBodies(rig, bodies, { pivot, factor });
      });
    },
  };
}
