import type { Body } from '../bodies/body.ts';
import type { Vec3 } from '../math/vector.ts';

/** What an end is tied to: a body, `null` for the world, or `undefined` for nothing. */
export type Hold = Body | null | undefined;

export interface CableDefinition {
  /** Where its particles start, evenly spaced. Its length is theirs. */
  readonly points: readonly Vec3[];
  readonly a: Hold;
  readonly b: Hold;
  readonly mass: number;
  readonly radius: number;
  /** E·A: the tension that would double its length. */
  readonly stiffness: number;
  readonly friction: number;
  /** Per second. */
  readonly damping: number;
  readonly collide: boolean;
}

// A cable's whole state is one array: a header, and then each particle with the segment that follows it.

/** For how long no particle has moved, and 1 while it sleeps. */
export const REST_TIME = 0;
export const ASLEEP = 1;
/** The greatest of any segment in the last step. */
export const MOST_TENSION = 2;
/** The force on the body at each end in the last step, three numbers each. */
export const PULLS = 3;
export const HEADER = 9;

export const POSITION = 0;
/** How far it moved in the last substep. Verlet's method keeps this in place of a velocity. */
export const MOVE = 3;
export const TENSION = 6;
/** 1 while the segment is pushed together, and so gives way. */
export const SLACK = 7;
/** The force with which it presses on what it touches, and how far it slid on that in the last substep. */
export const PRESSURE = 8;
export const SLIP = 9;
export const STRIDE = 10;

export const SUBSTEPS = 4;
