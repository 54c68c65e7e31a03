// The move and turn gizmos.
import { AXES, cross, dot, length, scale, subtract, Z_AXIS, type Vec3 } from '../../../engine/math/vector.ts';
import { carryBodies } from '../../../nodes/building/carry.ts';
import { DEGREE } from '../../../nodes/catalog/quantities.ts';
import { view } from '../camera/camera.ts';
import { editingDrag, type Drag, type Pointer } from '../pointing/pointer.ts';
import { alongLine, angleOn, gridStep, onPlane, toStep, toGrid } from '../pointing/projection.ts';
import { along, arc, dialAbout } from '../../../threejs/scene/figures.ts';
import { AXIS_NAMES, caption, figure, type Handle } from './handle.ts';

/** In pixels. */
const ARROW = 78;
const RING = 68;
const TURN_STEP = 15 * DEGREE;

const facing = (axis: Vec3): number => Math.abs(dot(axis, view.forward));

function shiftingDrag(bodies: readonly string[], shiftAt: (pointer: Pointer) => Vec3 | undefined): Drag {
  return editingDrag('Move', (rig, pointer) => {
    const raw = shiftAt(pointer);
    if (!raw) return undefined;
    // It is the shift that snaps, so that a body that rests on another stays on it.
    const shift = pointer.snaps ? toGrid(raw, gridStep(view)) : raw;
    const moved = AXIS_NAMES.flatMap((name, i) =>
      Math.abs(shift[i]) > 5e-4 ? `${name} ${figure(shift[i], 'm')}` : [],
    );
    caption(moved.join('  ') || '0 m');
    return carryBodies(rig, bodies, { shift });
  });
}

export function slideInPlane(bodies: readonly string[], through: Vec3, normal: Vec3, start: Pointer): Drag {
  const from = onPlane(start.ray, through, normal);
  return shiftingDrag(bodies, ({ ray }) => {
    const to = onPlane(ray, through, normal);
    return from && to && subtract(to, from);
  });
}

export function moveHandles(bodies: readonly string[], pivot: Vec3, planar: boolean): Handle[] {
  const unit = view.pixelAt(pivot);
  const planes = AXES.flatMap((normal, i): Handle[] => {
    if (facing(normal) < 0.25 || (planar && normal !== Z_AXIS)) return [];
    const corner = (u: number, v: number) =>
      along(along(pivot, AXES[(i + 1) % 3], u * unit), AXES[(i + 2) % 3], v * unit);
    const name = AXIS_NAMES.filter((_, other) => other !== i).join('');
    const points = [corner(20, 20), corner(38, 20), corner(38, 38), corner(20, 38)];
    const drag = (start: Pointer) => slideInPlane(bodies, pivot, normal, start);
    return [
      { id: `move-${name}`, title: `Move in the ${name} plane`, tone: AXIS_NAMES[i], look: 'plane', points, drag },
    ];
  });
  const arrows = AXES.map((axis, i): Handle => ({
    id: `move-${AXIS_NAMES[i]}`,
    title: `Move along ${AXIS_NAMES[i]}`,
    tone: AXIS_NAMES[i],
    look: 'arrow',
    points: [along(pivot, axis, 14 * unit), along(pivot, axis, ARROW * unit)],
    drag(start) {
      const from = alongLine(start.ray, pivot, axis) ?? NaN;
      return shiftingDrag(bodies, ({ ray }) => {
        const way = (alongLine(ray, pivot, axis) ?? NaN) - from;
        return Number.isNaN(way) ? undefined : scale(axis, way);
      });
    },
  }));
  return [...planes, ...arrows.filter((_, i) => facing(AXES[i]) < 0.985)];
}

export function turnHandles(bodies: readonly string[], pivot: Vec3, planar: boolean): Handle[] {
  return AXES.flatMap((axis, i): Handle[] => {
    if (facing(axis) < 0.12 || (planar && axis !== Z_AXIS)) return [];
    // Only the near half of a tilted ring is drawn, as if the rings lay on a ball.
    const isFacing = length(cross(axis, view.forward)) < 0.3;
    const dial = isFacing ? dialAbout(pivot, axis) : dialAbout(pivot, axis, scale(view.forward, -1));
    const reach = (isFacing ? 1 : 0.62) * Math.PI;
    const drag = (start: Pointer) => {
      const from = angleOn(start.ray, dial, 0) ?? 0;
      let angle = from;
      return editingDrag('Turn', (rig, { ray, snaps }) => {
        angle = angleOn(ray, dial, angle) ?? angle;
        const turn = toStep(angle - from, snaps ? TURN_STEP : 0.1 * DEGREE);
        caption(figure(turn / DEGREE, '°'));
        return carryBodies(rig, bodies, { pivot, turn: scale(axis, turn) });
      });
    };
    const points = arc(dial, RING * view.pixelAt(pivot), -reach, reach, 64);
    return [
      {
        id: `turn-${AXIS_NAMES[i]}`,
        title: `Turn about ${AXIS_NAMES[i]}`,
        tone: AXIS_NAMES[i],
        look: 'ring',
        points,
        drag,
      },
    ];
  });
}
