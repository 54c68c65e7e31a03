// The rig document: plain, immutable data in the shape of the file. It can be posted to a worker as it is.
import type { Recording } from '../recording/recording.ts';
import type { Step } from './step.ts';

export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: Json;
}

export interface RigNode {
  readonly id: string;
  readonly type: string;
  readonly label?: string;
  /** Only the values that were set. An id or a name may be `__proto__`, so look up own keys only. */
  readonly params: JsonObject;
  /** Left out of the run, as if it and its wires were not there. */
  readonly muted?: boolean;
  /** Keys that this release does not know, kept for the next save. */
  readonly unknown?: JsonObject;
}

/** Both ends are `node.socket`. */
export interface Wire {
  readonly from: string;
  readonly to: string;
  readonly unknown?: JsonObject;
}

export type Point = readonly [number, number];

/** How a node's card looks. None of it has any effect on the run. */
export interface Card {
  readonly collapsed?: boolean;
  /** Parameters and readings that show a socket though nothing is wired to them. */
  readonly inputs?: readonly string[];
  readonly outputs?: readonly string[];
  readonly unknown?: JsonObject;
}

/** A named frame around some cards, or a note beside them. */
export interface Annotation {
  readonly id: string;
  readonly kind: 'frame' | 'note';
  readonly text: string;
  readonly position: Point;
  readonly size: Point;
  readonly unknown?: JsonObject;
}

export interface Camera {
  readonly position: readonly [number, number, number];
  readonly target: readonly [number, number, number];
  readonly unknown?: JsonObject;
}

/** The path of a point, which is given in its body's own frame. */
export interface Trail {
  readonly body: string;
  readonly point: readonly [number, number, number];
  readonly unknown?: JsonObject;
}

/** An embedded model. */
export interface Asset {
  /** A whole .glb or .gltf file, in base64. */
  readonly data: string;
  /** For a character: the name of the bone that stands for each segment of a ragdoll. */
  readonly bones?: Readonly<Record<string, string>>;
  readonly unknown?: JsonObject;
}

export interface Rig {
  readonly name?: string;
  readonly description?: string;
  readonly nodes: readonly RigNode[];
  readonly wires: readonly Wire[];
  /** The top left corner of each node's card, by id. */
  readonly layout: ReadonlyMap<string, Point>;
  readonly cards: ReadonlyMap<string, Card>;
  readonly annotations: readonly Annotation[];
  /** By name. Their points are local to their placement, and they have no sub-rigs of their own: they use these. */
  readonly subrigs?: ReadonlyMap<string, Rig>;
  /** By name. They are looks only, and its sub-rigs use these too. */
  readonly assets?: ReadonlyMap<string, Asset>;
  /** With steps, the rig is a lesson. */
  readonly steps?: readonly Step[];
  /** Where the viewport looks when the rig opens. */
  readonly camera?: Camera;
  /** The addresses of the readings that are plotted, from the top down, with `energy` for the rig's energy. */
  readonly plots?: readonly string[];
  readonly trails?: readonly Trail[];
  /** A player's input that is kept with the rig, to be played again. */
  readonly recording?: Recording;
  readonly unknown?: JsonObject;
}

export const EMPTY_RIG: Rig = { nodes: [], wires: [], layout: new Map(), cards: new Map(), annotations: [] };
