// The ends of limits and the rims of cones. Limits are live, so these work while the rig runs.
import { Vector3 } from 'three';
import { isTurn, type Cone, type Limit } from '../../../engine/joints/definition.ts';
import { cross, normalize, subtract, type Vec3 } from '../../../engine/math/vector.ts';
import { inFileUnits, stopParam, type Stop } from '../../../nodes/building/stops.ts';
import { tidyDegrees, writeNode } from '../../../nodes/building/write.ts';
import type { Sourced } from '../../../nodes/catalog/joints/joint-form.ts';
import { DEGREE } from '../../../nodes/catalog/quantities.ts';
import type { PlacedJoint } from '../../../nodes/scene/moment.ts';
import type { Scene, SceneJoint } from '../../../nodes/scene/scene.ts';
import { resolved } from '../../state/resolved.ts';
import { view } from '../camera/camera.ts';
import { editingDrag, type Pointer } from '../pointing/pointer.ts';
import { alongLine, angleOn, gridStep, onPlane, pixelsBetween, toStep } from '../pointing/projection.ts';
import { along, onDial } from '../../../threejs/scene/figures.ts';
import { arcRadius } from '../scene/joints/drive-gizmos.ts';
import { dialOf, LIMIT_RADIUS, restsOnCone, rulerOf, swingDirection } from '../scene/joints/freedom-geometry.ts';
import { caption, figure, type Handle } from './handle.ts';

const ANGLE_STEP = 5 * DEGREE;
/** In pixels: how far from its handle a figure's middle lies. */
const LABEL_REACH = 20;

/** Bare, the lengths of a hanging rope read like heights that are upside down. */
const LENGTH_WORDS: Partial<Record<SceneJoint['kind'], string>> = {
  rope: ' of rope',
  pulley: ' of rope',
  rod: ' long',
  spring: ' long',
};

const snapAngle = (angle: number, { snaps }: Pointer): number => toStep(angle, snaps ? ANGLE_STEP : 0.1 * DEGREE);

/** Of the angles within `range` of `near`, the one whose point is nearest on screen: for an arc that is seen edge on. */
function nearestOnScreen(pointAt: (angle: number) => Vec3, near: number, range: number, { at }: Pointer): number {
  let [best, least] = [near, Infinity];
  for (let offset = -range; offset <= range; offset += DEGREE / 2) {
    const cost = pixelsBetween(view.project(pointAt(near + offset)), at) + Math.abs(offset);
    if (cost < least) [best, least] = [near + offset, cost];
  }
  return best;
}

/** Where a stop is drawn, and the position that the pointer asks for, given the last. */
function scaleOf(scene: Scene, placed: PlacedJoint, limit: Limit) {
  if (isTurn(limit.freedom)) {
    const dial = dialOf(placed, limit.freedom);
    const pointAt = (angle: number) =>
      onDial(dial, angle, arcRadius(placed, limit, angle, true) * view.pixelAt(dial.center));
    const isEdgeOn = Math.abs(new Vector3(...cross(dial.zero, dial.quarter)).dot(new Vector3(...view.forward))) < 0.15;
    const read = (pointer: Pointer, last: number) =>
      snapAngle(
        (isEdgeOn ? undefined : angleOn(pointer.ray, dial, last)) ??
          nearestOnScreen(pointAt, last, Math.PI / 2, pointer),
        pointer,
      );
    return { pointAt, read };
  }
  const track = rulerOf(scene, placed, limit.freedom, view);
  const read = ({ ray, snaps }: Pointer, last: number) => {
    const here = track.pointAt(last);
    const heading = normalize(subtract(track.pointAt(last + 1e-3), track.pointAt(last - 1e-3)));
    const point = placed.joint.path
      ? onPlane(ray, here, view.forward)
      : along(here, heading, alongLine(ray, here, heading) ?? 0);
    return toStep(point ? track.positionOf(point) : last, snaps ? gridStep(view) : 1e-3);
  };
  return { pointAt: track.pointAt, read };
}

/** The point that a slide's figure stands away from: it goes straight out from its handle, on the far side from the track. */
function behindLabel(pointAt: (position: number) => Vec3, position: number): Vec3 {
  const step = subtract(pointAt(position + 1e-3), pointAt(position - 1e-3));
  return along(pointAt(position), cross(view.forward, step), -1);
}

function stopHandle(scene: Scene, placed: PlacedJoint, limit: Sourced<Limit>, stop: Stop): Handle {
  const { pointAt, read } = scaleOf(scene, placed, limit);
  const { node, freedom } = limit;
  const inwards = stop === 'min' ? LABEL_REACH : -LABEL_REACH;
  const label = (position: number) =>
    figure(inFileUnits(position, freedom), isTurn(freedom) ? '°' : 'm') + (LENGTH_WORDS[placed.joint.kind] ?? '');
  return {
    id: `${node}-${stop}`,
    title: `Move the ${stop} stop`,
    tone: 'limit',
    look: 'knob',
    points: [isTurn(freedom) ? placed.b.position : behindLabel(pointAt, limit[stop]), pointAt(limit[stop])],
    // A twist's figures would crowd its cone, so they show only while they change.
    label: placed.joint.cones.length > 0 ? undefined : label(limit[stop]),
    track: isTurn(freedom) ? undefined : pointAt(limit[stop] + inwards * view.pixelAt(pointAt(limit[stop]))),
    drag() {
      let position = limit[stop];
      return editingDrag(`Move the ${stop} stop`, (rig, pointer) => {
        position = read(pointer, position);
        const bounded = stop === 'min' ? Math.min(position, limit.max) : Math.max(position, limit.min);
        caption(label(bounded));
        return writeNode(rig, node, { [stopParam(rig, node, stop)]: inFileUnits(bounded, freedom) });
      });
    },
  };
}

/** The handle about y sizes a round cone as a whole. The one about z makes it elliptical. */
function coneHandles(placed: PlacedJoint, cone: Sourced<Cone>): Handle[] {
  const apex = placed.b.position;
  const radius = LIMIT_RADIUS.emphasized * view.pixelAt(apex);
  return (['swing', 'swingZ'] as const).map((param) => {
    const swing = param === 'swing' ? cone.swingY : cone.swingZ;
    const pointAt = (angle: number) =>
      along(apex, swingDirection(placed, cone, param === 'swing' ? angle : 0, param === 'swing' ? 0 : angle), radius);
    const title = param === 'swing' ? 'Widen the cone' : 'Widen the cone this way only';
    const note = param === 'swing' && restsOnCone(placed, cone) ? ' · at stop' : '';
    return {
      id: `${cone.node}-${param}`,
      title,
      tone: 'limit',
      look: param === 'swing' ? 'knob' : 'block',
      points: [apex, pointAt(swing)],
      label: param === 'swing' || cone.swingZ !== cone.swingY ? `max ${figure(swing / DEGREE, '°')}${note}` : undefined,
      drag() {
        let angle = swing;
        return editingDrag('Size the cone', (rig, pointer) => {
          angle = Math.max(0, Math.min(Math.PI, nearestOnScreen(pointAt, angle, Math.PI / 2, pointer)));
          return writeNode(rig, cone.node, { [param]: tidyDegrees(snapAngle(angle, pointer)) });
        });
      },
    };
  });
}

export function limitHandles(scene: Scene, placed: PlacedJoint): Handle[] {
  const { limits, cones } = placed.joint;
  // A stop that a wire sets is not the pointer's to move.
  const isTyped = (node: string, stop: Stop) =>
    resolved.value.node(node)?.inputs.some(({ name, wired }) => name.toLowerCase().endsWith(stop) && !wired);
  return [
    ...cones.flatMap((cone) => coneHandles(placed, cone)),
    ...limits.flatMap((limit) =>
      (['min', 'max'] as const)
        .filter((stop) => Number.isFinite(limit[stop]) && isTyped(limit.node, stop))
        .map((stop) => stopHandle(scene, placed, limit, stop)),
    ),
  ];
}
