// The edits that dress a body in a model. `outline` is the corners of the model's hull, in the model's own frame.
import { toWorldPoint } from '../../engine/math/pose.ts';
import { add, scale, subtract, ZERO, type Vec3 } from '../../engine/math/vector.ts';
import { analyze } from '../analysis/analyze.ts';
import type { BodyValues } from '../catalog/bodies/body-inputs.ts';
import { seatOf } from '../catalog/bodies/model-inputs.ts';
import { dropCastOffs } from '../document/assets.ts';
import { addNode } from '../document/edits.ts';
import type { Rig } from '../document/rig.ts';
import { boundsOfPoints, cornersOf, type Bounds } from '../editing/bulk.ts';
import { startingParams } from '../editing/starting-values.ts';
import { partsOf } from '../catalog/bodies/body.ts';
import { sameValue } from '../values/same-value.ts';
import { fitHull } from './fit-hull.ts';
import { tidyPoint, writeNode } from './write.ts';

type Outline = readonly Vec3[];

/** A model whose longest side is outside these, in metres, was most likely made in other units. */
const [LEAST_SIZE, MOST_SIZE] = [0.02, 30];

const BARE = { model: undefined, modelPosition: undefined, modelRotation: undefined, modelScale: undefined };

/** A spawn has the same inputs for the shape and the model of its copies. */
const valuesOf = (rig: Rig, id: string) => analyze(rig).nodes.get(id)!.values as BodyValues;
const longestSide = ({ min, max }: Bounds): number => Math.max(...subtract(max, min));
const middleOf = ({ min, max }: Bounds): Vec3 => scale(add(min, max), 0.5);

/** In the frame of the body. */
function seated(rig: Rig, id: string, outline: Outline): Vec3[] {
  const seat = seatOf(valuesOf(rig, id));
  const [wide, tall, deep] = seat.scale;
  return outline.map(([x, y, z]) => toWorldPoint(seat, [x * wide, y * tall, z * deep]));
}

/** The model's longest side as it is worn, in metres. */
export const modelSize = (rig: Rig, id: string, outline: Outline): number =>
  longestSide(boundsOfPoints(seated(rig, id, outline)));

export function collidesByHull(rig: Rig, id: string, outline: Outline): boolean {
  const { shape, points } = valuesOf(rig, id);
  return shape === 'hull' && sameValue(points, fitHull(seated(rig, id, outline)));
}

/** Stores the model's hull in the node, so that the rig moves the same without the model. */
export function collideByHull(rig: Rig, id: string, outline: Outline): Rig {
  const points = fitHull(seated(rig, id, outline));
  const others = { size: undefined, radius: undefined, length: undefined };
  return points.length > 0 ? writeNode(rig, id, { shape: 'hull', points, ...others }) : rig;
}

/** Scales the model about the body's origin, and then moves it. A hull that fitted it goes with it. */
function reseat(rig: Rig, id: string, outline: Outline, factor: number, shift = ZERO): Rig {
  if (!(factor > 0 && factor < Infinity)) return rig;
  const { modelScale, modelPosition } = valuesOf(rig, id);
  const moved = writeNode(rig, id, {
    modelScale: modelScale.map((part) => Number((part * factor).toPrecision(6))),
    modelPosition: tidyPoint(add(scale(modelPosition, factor), shift)),
  });
  return collidesByHull(rig, id, outline) ? collideByHull(moved, id, outline) : moved;
}

export const resizeModel = (rig: Rig, id: string, outline: Outline, size: number): Rig =>
  reseat(rig, id, outline, size / modelSize(rig, id, outline));

/** Makes the model as long as the body's shapes, and centres it on them. */
export function fitModelToShape(rig: Rig, id: string, outline: Outline): Rig {
  const shapes = boundsOfPoints(cornersOf(partsOf(valuesOf(rig, id))));
  const model = boundsOfPoints(seated(rig, id, outline));
  const factor = longestSide(shapes) / longestSide(model);
  return reseat(rig, id, outline, factor, subtract(middleOf(shapes), scale(middleOf(model), factor)));
}

/** Puts the asset `model` on a body, which goes on moving as it did. */
export const wearModel = (rig: Rig, id: string, model: string, outline: Outline): Rig =>
  dropCastOffs(fitModelToShape(writeNode(rig, id, { ...BARE, model }), id, outline), rig);

export const takeOffModel = (rig: Rig, id: string): Rig => dropCastOffs(writeNode(rig, id, BARE), rig);

/** A new body that wears the asset `model` and collides by its hull. `rescaled` says that it was given a size of 1 m. */
export function addModelBody(rig: Rig, model: string, outline: Outline): { rig: Rig; id: string; rescaled: boolean } {
  const bounds = boundsOfPoints(outline);
  const size = longestSide(bounds);
  const rescaled = size < LEAST_SIZE || size > MOST_SIZE;
  const factor = rescaled ? 1 / size : 1;
  // An origin that its maker put on it is kept, since a game's own copy of the mesh has it there too.
  const isOnIt = bounds.min.every((least, i) => least < 0.1 * size && bounds.max[i] > -0.1 * size);
  const shift = isOnIt ? ZERO : scale(middleOf(bounds), -factor);
  const [x, y, z] = startingParams(rig, 'body').position as Vec3;
  const position = tidyPoint([x, y - 0.5 - (factor * bounds.min[1] + shift[1]), z]);
  const { rig: added, id } = addNode(rig, { type: 'body', id: model, params: { position, model } });
  return { rig: collideByHull(reseat(added, id, outline, factor, shift), id, outline), id, rescaled };
}
