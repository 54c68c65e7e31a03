// The human that every ragdoll is. In its zero pose it stands facing +z with its left at +x, its arms and legs hang
// straight, and the axes of every segment are the rig's. A turn about +x thus bows the back and bends a knee.
import type { Vec3 } from '../../engine/math/vector.ts';

export type SegmentKind = 'pelvis' | 'chest' | 'head' | 'upperArm' | 'forearm' | 'hand' | 'thigh' | 'shin' | 'foot';
export type JointKind = 'waist' | 'neck' | 'shoulder' | 'elbow' | 'wrist' | 'hip' | 'knee' | 'ankle';

export interface Segment {
  /** Its place in `SEGMENTS`, and in every list that has an entry for each. */
  readonly index: number;
  readonly kind: SegmentKind;
  /** 1 on the left, −1 on the right, 0 in the middle. */
  readonly side: number;
  /** Such as `left-upper-arm`. */
  readonly id: string;
  /** The index of the segment that it hangs from, which comes before it, or −1. */
  readonly parent: number;
  /** The joint that it hangs by, and that joint's id. The pelvis has none. */
  readonly joint?: { readonly kind: JointKind; readonly id: string };
}

const SEGMENT_LIST: Segment[] = [];

function chain(parent: number, side: number, links: readonly [SegmentKind, JointKind?][]): void {
  const named = (kind: string): string =>
    ['right-', '', 'left-'][side + 1] + kind.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`);
  for (const [kind, joint] of links) {
    const index = SEGMENT_LIST.length;
    SEGMENT_LIST.push({
      index,
      kind,
      side,
      id: named(kind),
      parent,
      joint: joint && { kind: joint, id: named(joint) },
    });
    parent = index;
  }
}

export const [PELVIS, CHEST, HEAD] = [0, 1, 2];
chain(-1, 0, [['pelvis'], ['chest', 'waist'], ['head', 'neck']]);
for (const side of [1, -1]) {
  chain(CHEST, side, [
    ['upperArm', 'shoulder'],
    ['forearm', 'elbow'],
    ['hand', 'wrist'],
  ]);
}
for (const side of [1, -1]) {
  chain(PELVIS, side, [
    ['thigh', 'hip'],
    ['shin', 'knee'],
    ['foot', 'ankle'],
  ]);
}

export const SEGMENTS: readonly Segment[] = SEGMENT_LIST;

/** The first segment of each limb, left then right. The other two follow it. */
export const ARMS = [3, 6] as const;
export const LEGS = [9, 12] as const;

/** `left-upper-arm` as `Left upper arm`, and as `leftUpperArm`. */
export const inWords = (id: string): string => id[0].toUpperCase() + id.slice(1).replaceAll('-', ' ');
export const asName = (id: string): string => id.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** Of the whole mass. A missing hand or foot leaves its share to the segment above. */
export const MASS_SHARES: Readonly<Record<SegmentKind, number>> = {
  pelvis: 0.15,
  chest: 0.25,
  head: 0.08,
  upperArm: 0.026,
  forearm: 0.017,
  hand: 0.007,
  thigh: 0.1,
  shin: 0.08,
  foot: 0.03,
};

/**
 * Radii of gyration, in heights, the same about every axis. A solid rod spins about its length far more easily than a
 * limb of flesh, which makes thin limbs twitch, and makes the solver take short substeps.
 */
export const GYRATION: Readonly<Record<SegmentKind, number>> = {
  pelvis: 0.06,
  chest: 0.075,
  head: 0.05,
  upperArm: 0.06,
  forearm: 0.055,
  hand: 0.05,
  thigh: 0.07,
  shin: 0.07,
  foot: 0.05,
};

/** Each joint's strength and friction, as a share of the hip's. */
export const TORQUE_SHARES: Readonly<Record<JointKind, number>> = {
  waist: 1.2,
  neck: 0.2,
  shoulder: 0.35,
  elbow: 0.2,
  wrist: 0.04,
  hip: 1,
  knee: 0.7,
  ankle: 0.3,
};

/** The axes that the two hinges bend about. */
export const HINGE_AXES: Readonly<Partial<Record<JointKind, Vec3>>> = { elbow: [-1, 0, 0], knee: [1, 0, 0] };
