import { toWorldPoint } from '../../../engine/math/pose.ts';
import { add, length, normalize, scale, ZERO, type Vec3 } from '../../../engine/math/vector.ts';
import { JOINT_FIELD, JOINT_FLAG, JOINT_SIZE } from '../../../nodes/scene/frame.ts';
import { bodyPose, isBroken, placeJoint, type Moment } from '../../../nodes/scene/moment.ts';
import { along, arc, between, dialAbout } from '../../../threejs/scene/figures.ts';
import { formatReading, inWords } from '../../fields/format.ts';
import type { Overlay } from '../state.ts';
import { ArrowScale } from './arrow-scale.ts';
import type { Brush } from './brush.ts';
import type { Vectors } from './vectors.ts';

/** In pixels: the arrow that the legend gives the value of, and the radius of a torque's, which is then a third of a turn. */
export const ARROW_LENGTH = 44;
const TORQUE_RADIUS = 20;
/** More joints than this get smaller dots, which would otherwise hide the rig. */
const CROWD = 12;

const DARK = {
  force: '#ff7ab8',
  torque: '#c4a6ff',
  contact: '#ffd84d',
  velocity: '#5fe3ee',
  mark: '#ffffff',
  halo: '#10141b',
};
export type Inks = typeof DARK;
export const INKS: Record<'dark' | 'light', Inks> = {
  dark: DARK,
  light: {
    force: '#c2125f',
    torque: '#6433cf',
    contact: '#9a5b00',
    velocity: '#00778a',
    mark: '#14213a',
    halo: '#ffffff',
  },
};

/** From no load to the breaking load. They stay apart for eyes that confuse red and green. */
export const LOAD_COLORS = ['#3d7bff', '#4fdcf0', '#ffe14d', '#ff8f1f', '#f5222d'];

function loadColor(share: number): string {
  const place = Math.min(0.999, share) * (LOAD_COLORS.length - 1);
  const [from, to] = LOAD_COLORS.slice(Math.floor(place));
  return `color-mix(in oklch, ${from}, ${to} ${(100 * (place % 1)).toFixed(0)}%)`;
}

/** What the standard arrows stand for, and what was there to be drawn. */
export interface Legend {
  readonly force: number;
  readonly torque: number;
  readonly speed: number;
  readonly breakable: number;
  readonly asleep: number;
  readonly mass: number;
}

interface Arrow {
  readonly node?: string;
  readonly at: Vec3;
  readonly vector: Vec3;
}

export interface Subject {
  readonly moment: Moment;
  readonly vectors: Vectors;
  readonly shown: ReadonlySet<Overlay>;
  /** The labels of these come before all others. */
  readonly isChosen: (node: string) => boolean;
}

const largestOf = (...lists: (readonly Arrow[])[]) =>
  lists.flat().reduce((most, { vector }) => Math.max(most, length(vector)), 0);

const isVisible = ({ vector }: Arrow, standard: number) => length(vector) > 0.04 * standard;

function jointArrows({ moment, vectors }: Subject, which: 'force' | 'torque'): Arrow[] {
  if (vectors.joints.length !== moment.scene.joints.length) return [];
  return vectors.joints.flatMap((loads, index) => {
    const { joint, b, flags } = placeJoint(moment, index);
    return flags & JOINT_FLAG.attached ? { node: joint.node, at: b.position, vector: loads[which] } : [];
  });
}

/** Of the bodies that can move, from their centres of mass. */
function velocityArrows({ moment: { scene, frame }, vectors }: Subject) {
  if (vectors.bodies.length !== scene.bodies.length) return [];
  return vectors.bodies.flatMap(({ center, velocity, mass }, index) => {
    const { node, present, motion } = scene.bodies[index];
    if (!present || motion === 'static') return [];
    const at = toWorldPoint(bodyPose(frame, index), center);
    return { node, at, vector: velocity, mass, isDynamic: motion === 'dynamic', isAsleep: frame.asleep[index] === 1 };
  });
}

function drawLoads(brush: Brush, { moment, isChosen }: Subject, inks: Inks): number {
  const breakable = moment.scene.joints.flatMap(({ breakages }, index) =>
    breakages.length > 0 ? placeJoint(moment, index) : [],
  );
  const shareOf = ({ index }: { index: number }) => moment.frame.joints[index * JOINT_SIZE + JOINT_FIELD.loadShare];
  for (const placed of breakable.sort((a, b) => shareOf(a) - shareOf(b))) {
    const { joint, a, b, flags } = placed;
    if (isBroken(placed)) brush.text(b.position, '✕', loadColor(1));
    if (!(flags & JOINT_FLAG.attached)) continue;
    const isLine = joint.kind === 'rod' || joint.kind === 'rope' || joint.kind === 'spring';
    const [at, share] = [between(a.position, b.position, isLine ? 0.5 : 1), shareOf(placed)];
    if (isLine && share > 0) brush.path([a.position, b.position], loadColor(share), 3);
    brush.dot(at, loadColor(share), (breakable.length > CROWD ? 2 : 4) + 3 * Math.min(1, share), DARK.halo);
    brush.label(at, `${Math.round(100 * share)}%`, inks.mark, share + (isChosen(joint.node) ? 9 : 0));
  }
  return breakable.length;
}

/** Returns their mass. With several bodies, the centre of them all is drawn too. */
function drawCenters(brush: Brush, bodies: readonly { at: Vec3; mass: number }[], inks: Inks): number {
  const total = bodies.reduce((sum, { mass }) => sum + mass, 0);
  for (const { at } of bodies) brush.centerMark(at, inks.mark, 5);
  if (bodies.length < 2) return total;
  const center = bodies.reduce((sum, { at, mass }) => add(sum, scale(at, mass / total)), ZERO);
  brush.centerMark(center, inks.contact, 8);
  brush.label(center, 'Whole rig', inks.mark, 5);
  return total;
}

/** It remembers the scales of its arrows from one picture to the next. */
export class OverlayPainter {
  private readonly scales = { force: new ArrowScale(0.01), torque: new ArrowScale(0.01), speed: new ArrowScale(0.05) };

  draw(brush: Brush, subject: Subject, inks: Inks): Legend {
    const { moment, vectors, shown, isChosen } = subject;
    const { view } = brush;
    const bodies = velocityArrows(subject);
    const dynamic = bodies.filter(({ isDynamic }) => isDynamic);
    const sleepers = shown.has('sleep') ? dynamic.filter(({ isAsleep }) => isAsleep) : [];
    const forces = shown.has('forces') ? jointArrows(subject, 'force') : [];
    const torques = shown.has('torques') ? jointArrows(subject, 'torque') : [];
    const contacts = shown.has('contacts')
      ? vectors.contacts.flatMap(({ point, force, friction }) =>
          [force, friction].map((vector) => ({ at: point, vector })),
        )
      : [];
    const velocities = shown.has('velocities') ? bodies : [];
    const { time } = moment.frame;
    const force = this.scales.force.fit(largestOf(forces, contacts), time);
    const torque = this.scales.torque.fit(largestOf(torques), time);
    const speed = this.scales.speed.fit(largestOf(velocities), time);

    const straight = ({ at, vector }: Arrow, share: number) => [
      at,
      along(at, normalize(vector), share * ARROW_LENGTH * view.pixelAt(at)),
    ];
    const curled = ({ at, vector }: Arrow, share: number) =>
      arc(dialAbout(at, normalize(vector)), TORQUE_RADIUS * view.pixelAt(at), 0, (share * 2 * Math.PI) / 3);
    function drawArrows(arrows: readonly Arrow[], standard: number, unit: string, color: string, shapeOf = straight) {
      for (const arrow of arrows) {
        if (!isVisible(arrow, standard)) continue;
        const size = length(arrow.vector);
        const points = shapeOf(arrow, size / standard);
        const weight = size / standard + (arrow.node && isChosen(arrow.node) ? 9 : 0);
        brush.arrow(points, color);
        brush.label(points.at(-1)!, inWords(formatReading(size, unit)), color, weight, arrow.at);
      }
    }

    const breakable = shown.has('loads') ? drawLoads(brush, subject, inks) : 0;
    if (shown.has('contacts')) for (const { point } of vectors.contacts) brush.dot(point, inks.contact, 3);
    drawArrows(contacts, force, 'N', inks.contact);
    drawArrows(velocities, speed, 'm/s', inks.velocity);
    // A short curl would not show which joint it is about, so each runs on a faint ring.
    for (const arrow of torques) if (isVisible(arrow, torque)) brush.path(curled(arrow, 3), inks.torque, 1, 0.4);
    drawArrows(torques, torque, 'N·m', inks.torque, curled);
    drawArrows(forces, force, 'N', inks.force);
    const mass = shown.has('centers') ? drawCenters(brush, dynamic, inks) : 0;
    for (const { at } of sleepers)
      brush.text(along(at, [0, 1, 0], shown.has('centers') ? 13 * view.pixelAt(at) : 0), 'zZ', inks.mark);
    return { force, torque, speed, breakable, asleep: sleepers.length, mass };
  }
}
