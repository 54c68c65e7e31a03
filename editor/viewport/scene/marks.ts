// Draws zones, rays, pushes and blasts.
import type { Color } from 'three';
import { toWorldPoint, toWorldPose, type Pose } from '../../../engine/math/pose.ts';
import { rotate } from '../../../engine/math/quaternion.ts';
import { length, normalize, X_AXIS, Y_AXIS, Z_AXIS, type Vec3 } from '../../../engine/math/vector.ts';
import { ownerOf } from '../../../nodes/document/address.ts';
import type { Mark } from '../../../nodes/scene/marks.ts';
import { bodyPose } from '../../../nodes/scene/moment.ts';
import { along, arc, dialAbout, onDial } from '../../../threejs/scene/figures.ts';
import { drawArrow, drawDashes, type Sheet } from './joints/sheet.ts';

type MarkOf<Kind> = Extract<Mark, { kind: Kind }>;

/** In pixels. */
const ARROW = 46;
const SPARKS = 14;

const SIDES = [-0.5, 0.5];

function drawBox({ pen }: Sheet, pose: Pose, size: Vec3, color: Color, width: number): void {
  const corner = (x: number, y: number, z: number) => toWorldPoint(pose, [x * size[0], y * size[1], z * size[2]]);
  const rim = (y: number) => [-1, -1, 1, 1, -1].map((x, i) => corner(x / 2, y, i === 1 || i === 2 ? 0.5 : -0.5));
  for (const y of SIDES) pen.path(rim(y), color, width);
  for (const x of SIDES) for (const z of SIDES) pen.line(corner(x, -0.5, z), corner(x, 0.5, z), color, width);
  pen.wash(corner(0, -0.5, 0), rim(-0.5), color);
}

function drawBall({ pen }: Sheet, pose: Pose, radius: number, color: Color, width: number): void {
  for (const axis of [X_AXIS, Y_AXIS, Z_AXIS])
    pen.path(arc(dialAbout(pose.position, rotate(pose.quaternion, axis)), radius), color, width);
}

function drawZone(sheet: Sheet, { body, point, turn, shape, on }: MarkOf<'zone'>, width: number): void {
  const pose = toWorldPose(bodyPose(sheet.frame, body), { position: point, quaternion: turn });
  const color = on ? sheet.palette.motor : sheet.palette.ghost;
  if (shape.type === 'box') drawBox(sheet, pose, shape.size, color, width);
  else if (shape.type === 'sphere') drawBall(sheet, pose, shape.radius, color, width);
}

function drawBlast(sheet: Sheet, centre: Vec3, { radius, age }: MarkOf<'blast'>, showsReach: boolean): void {
  const { pen, palette, view } = sheet;
  const dial = dialAbout(centre, view.forward);
  const burst = (inner: number, outer: number, width: number) => {
    for (let i = 0; i < SPARKS; i++) {
      const angle = (2 * Math.PI * i) / SPARKS;
      pen.line(
        onDial(dial, angle, inner),
        onDial(dial, angle, i % 2 ? (inner + outer) / 2 : outer),
        palette.joint,
        width,
      );
    }
  };
  if (age === null) {
    const pixel = view.pixelAt(centre);
    burst(7 * pixel, 14 * pixel, 1.5);
    pen.dot(centre, palette.breakage, 8);
    if (showsReach) drawBall(sheet, { position: centre, quaternion: [0, 0, 0, 1] }, radius, palette.breakage, 1.2);
    return;
  }
  const front = radius * (1 - (1 - age) ** 3);
  pen.wash(centre, arc(dial, front * (1 - age * age)), palette.joint);
  pen.path(arc(dial, front), palette.breakage, 5 * (1 - age));
  burst(front * age, front * 0.9, 3 * (1 - age));
}

/** `emphasized` holds the ids of the nodes that are selected or pointed at. Without `gizmos`, only what acts is drawn. */
export function drawMarks(sheet: Sheet, emphasized: (node: string) => boolean, gizmos: boolean): void {
  const { pen, palette, view, frame } = sheet;
  for (const mark of frame.marks) {
    if (mark.kind === 'knob' || mark.kind === 'label' || mark.kind === 'focus') continue;
    const isChosen = emphasized(ownerOf(mark.node));
    const point = toWorldPoint(bodyPose(frame, mark.body), mark.point);
    const [width, unit] = [isChosen ? 2.4 : 1.2, view.pixelAt(point)];
    if (mark.kind === 'blast') {
      if (gizmos || isChosen || mark.age !== null) drawBlast(sheet, point, mark, isChosen);
    } else if (mark.kind === 'push') {
      if (!(mark.on || isChosen) || length(mark.direction) === 0) continue;
      const color = mark.on ? palette.motor : palette.idle;
      const shaft = [point, along(point, normalize(mark.direction), ARROW * unit)];
      drawArrow(sheet, shaft, color, { color, width: 2.4, unit: 1.5 * unit, emphasized: isChosen, detailed: true });
    } else if (!gizmos && !isChosen) continue;
    else if (mark.kind === 'zone') drawZone(sheet, mark, width);
    else {
      const color = mark.on ? palette.motor : palette.idle;
      if (isChosen) pen.line(point, mark.end, color, width);
      else drawDashes(sheet, point, mark.end, color, unit);
      if (mark.on) pen.dot(mark.end, color, 9);
    }
  }
}
