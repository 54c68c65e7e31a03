// The clips that come with a ragdoll. Phase 0 is when the left heel lands; the right side does the same half a cycle
// later. Lengths are in leg lengths and angles in degrees. The feet are keyed and the legs solved to reach them, so
// they neither slide nor sink on a figure of any build.
import { keys, steady, wave, type Curve } from './curve.ts';

export interface Gait {
  /** Of one cycle of two steps, for legs 0.93 m long. */
  readonly seconds: number;
  readonly stride: number;
  /** Whether the right side is half a cycle behind the left, or moves with it. */
  readonly alternates: boolean;
  /** Pitch bows forward, yaw turns to the left, and roll lifts the left side. All are from the direction of travel. */
  readonly pelvis: Readonly<Record<'height' | 'sway' | 'pitch' | 'yaw' | 'roll', Curve>>;
  readonly chest: Readonly<Record<'pitch' | 'yaw' | 'roll', Curve>>;
  readonly head: Readonly<Record<'pitch' | 'yaw', Curve>>;
  /** `ahead` is from where the cycle starts, `lift` is of the sole's lowest point, and `pitch` raises the heel. */
  readonly foot: Readonly<Record<'ahead' | 'lift' | 'pitch', Curve>> & {
    /** As a share of the hips' width. */
    readonly apart: number;
    readonly toeOut: number;
  };
  readonly arm: Readonly<Record<'forward' | 'out' | 'inward' | 'elbow', Curve>>;
}

const NONE = steady(0);

const stand: Gait = {
  seconds: 1,
  stride: 0,
  alternates: false,
  pelvis: { height: steady(0.997), sway: NONE, pitch: NONE, yaw: NONE, roll: NONE },
  chest: { pitch: NONE, yaw: NONE, roll: NONE },
  head: { pitch: NONE, yaw: NONE },
  foot: { ahead: NONE, lift: NONE, pitch: NONE, apart: 1.15, toeOut: 6 },
  arm: { forward: NONE, out: steady(9), inward: steady(10), elbow: steady(12) },
};

/** Two breaths, a shift of weight from one leg to the other, and a glance to each side. */
const idle: Gait = {
  seconds: 7,
  stride: 0,
  alternates: false,
  pelvis: {
    height: wave(0.987, 0.992, 0, 2),
    sway: wave(-0.028, 0.028, 0.25),
    pitch: steady(1),
    yaw: wave(-2.5, 2.5, 0.35),
    roll: wave(-2.2, 2.2, 0.25),
  },
  chest: { pitch: wave(-0.5, 2, 0.1, 2), yaw: wave(-3, 3, 0.3), roll: wave(-1.2, 1.2, 0.3) },
  head: {
    pitch: wave(0, 4, 0.15, 2),
    yaw: keys(0, 0, 0.12, 0, 0.2, 22, 0.38, 22, 0.5, 0, 0.62, 0, 0.7, -16, 0.86, -16, 1, 0),
  },
  foot: { ahead: steady(-0.02), lift: NONE, pitch: NONE, apart: 1.4, toeOut: 9 },
  arm: { forward: wave(-3, 1, 0.15, 2), out: wave(8, 10, 0.35, 2), inward: steady(15), elbow: wave(14, 19, 0.2, 2) },
};

/** The body vaults over a nearly straight leg, and each foot rolls from heel to toe. */
const walk: Gait = {
  seconds: 1.08,
  stride: 1.45,
  alternates: true,
  pelvis: {
    height: wave(0.956, 0.99, 0.27, 2),
    sway: wave(-0.02, 0.02, 0.3),
    pitch: steady(3),
    yaw: wave(-5, 5, 0.5),
    roll: wave(-3, 3, 0.15),
  },
  chest: { pitch: wave(2, 4, 0.08, 2), yaw: wave(-4, 4, 0.02), roll: wave(-1, 1, 0.75) },
  head: { pitch: wave(1, 3, 0.15, 2), yaw: NONE },
  foot: {
    ahead: keys(0, 0.31, 0.6, 0.31, 0.7, 0.58, 0.8, 1.14, 0.9, 1.62, 1, 1.76),
    lift: keys(0, 0, 0.6, 0, 0.7, 0.025, 0.82, 0.018, 0.92, 0.025, 1, 0),
    pitch: keys(0, -17, 0.11, 0, 0.28, 0, 0.4, 7, 0.5, 20, 0.64, 52, 0.8, 14, 0.94, -15, 1, -17),
    apart: 0.85,
    toeOut: 6,
  },
  arm: { forward: wave(-20, 14, 0.52), out: steady(8), inward: steady(8), elbow: wave(14, 38, 0.57) },
};

/** The body sinks into each short contact and flies between them, and the heel folds up behind. */
const run: Gait = {
  seconds: 0.72,
  stride: 2.7,
  alternates: true,
  pelvis: {
    height: wave(0.918, 0.985, 0.39, 2),
    sway: wave(-0.01, 0.01, 0.18),
    pitch: steady(11),
    yaw: wave(-7, 7, 0.38),
    roll: wave(-3, 3, 0.12),
  },
  chest: { pitch: wave(9, 13, 0.16, 2), yaw: wave(-11, 11, 0.88), roll: wave(-1.5, 1.5, 0.65) },
  head: { pitch: wave(2, 5, 0.22, 2), yaw: NONE },
  foot: {
    ahead: keys(0, 0.25, 0.3, 0.25, 0.4, 0.34, 0.5, 0.62, 0.65, 1.42, 0.8, 2.33, 0.9, 2.8, 1, 2.95),
    lift: keys(0, 0, 0.3, 0, 0.4, 0.12, 0.54, 0.3, 0.67, 0.23, 0.8, 0.12, 0.9, 0.08, 1, 0),
    pitch: keys(0, -7, 0.05, 0, 0.12, 0, 0.2, 14, 0.3, 52, 0.4, 86, 0.53, 108, 0.66, 76, 0.8, 20, 0.93, -10, 1, -7),
    apart: 0.7,
    toeOut: 3,
  },
  arm: { forward: wave(-48, 22, 0.39), out: wave(11, 20, 0.89), inward: steady(16), elbow: wave(76, 108, 0.42) },
};

export const GAITS = { idle, walk, run, stand };

/** A deep squat, which a figure passes through as it gets up. */
export const SQUAT: Gait = {
  ...stand,
  pelvis: { ...stand.pelvis, height: steady(0.42), pitch: steady(28) },
  chest: { ...stand.chest, pitch: steady(58) },
  head: { ...stand.head, pitch: steady(35) },
  foot: { ...stand.foot, ahead: steady(0.12), pitch: steady(16), apart: 1.7, toeOut: 12 },
  arm: { forward: steady(62), out: steady(22), inward: steady(10), elbow: steady(25) },
};
