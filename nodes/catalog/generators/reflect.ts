// The mirror image of bodies and joints. With M the reflection, a body's axes R become M R S, where S flips its own x, so
// that they stay right-handed. A joint's axes F become M F D, where D flips one axis or all three. A slide along axis i
// then reads dᵢ times the original's, and a turn about it -dᵢ times, so D is chosen to keep the joint's freedoms as they are.
import { isTurn, type Freedom } from '../../../engine/joints/definition.ts';
import { fromBasis, rotate, type Quat } from '../../../engine/math/quaternion.ts';
import { add, dot, normalize, scale, subtract, X_AXIS, Y_AXIS, type Vec3 } from '../../../engine/math/vector.ts';
import type { GraphNode } from '../../analysis/graph.ts';
import type { BodyValues } from '../bodies/body-inputs.ts';
import type { PartValues } from '../bodies/part.ts';
import { poseOf } from '../bodies/shape-inputs.ts';
import type { Start } from '../declaration.ts';
import { eulerDegrees } from '../placement.ts';
import type { Params } from './blueprint.ts';

export class Reflection {
  private readonly normal: Vec3;

  constructor(
    private readonly center: Vec3,
    normal: Vec3,
  ) {
    this.normal = normalize(normal);
  }

  direction(vector: Vec3): Vec3 {
    return subtract(vector, scale(this.normal, 2 * dot(vector, this.normal)));
  }

  point(point: Vec3): Vec3 {
    return add(this.center, this.direction(subtract(point, this.center)));
  }

  /** The image of one axis of a frame, times `sign`. */
  axis(frame: Quat, axis: Vec3, sign: number): Vec3 {
    return scale(this.direction(rotate(frame, axis)), sign);
  }
}

const flipped = ([x, y, z]: Vec3): Vec3 => [-x, y, z];

const flippedTurn = ([x, y, z]: Vec3): Vec3 => [x, -y, -z];

const reflectedShape = ({ points, triangles }: BodyValues | PartValues): Params => ({
  points: points.map(flipped),
  triangles: triangles.map(([a, b, c]) => [a, c, b]),
});

const reflectedPart = (values: PartValues): Params => ({
  ...reflectedShape(values),
  size: values.size,
  position: flipped(values.position),
  rotation: flippedTurn(values.rotation),
  ...(values.count > 1 && {
    spacing: flipped(values.spacing),
    axis: flippedTurn(values.axis),
    center: flipped(values.center),
  }),
});

function reflectedModel({ model, modelPosition, modelRotation: [x, y, z], modelScale }: BodyValues): Params {
  if (!model) return {};
  return { modelPosition: flipped(modelPosition), modelRotation: [x, -y, -z], modelScale: flipped(modelScale) };
}

function reflectedBody(values: BodyValues, mirror: Reflection): Params {
  const { quaternion } = poseOf(values);
  return {
    ...reflectedShape(values),
    ...reflectedModel(values),
    position: mirror.point(values.position),
    rotation: eulerDegrees(fromBasis(mirror.axis(quaternion, X_AXIS, -1), mirror.axis(quaternion, Y_AXIS, 1))),
    velocity: mirror.direction(values.velocity),
    spin: scale(mirror.direction(values.spin), -1),
    centerOfMass: values.centerOfMass && flipped(values.centerOfMass),
    inertia: values.inertia && values.inertia.map((moment, i) => (i === 3 || i === 4 ? -moment : moment)),
  };
}

const FLIPS: readonly Vec3[] = [
  [-1, 1, 1],
  [1, -1, 1],
  [1, 1, -1],
  [-1, -1, -1],
];

const isReversedBy = (flip: Vec3, freedom: Freedom): boolean =>
  flip['xyz'.indexOf(freedom.at(-1)!)] === (isTurn(freedom) ? 1 : -1);

/** No flip keeps both the slide along an axis and the turn about it. The main freedom comes first, then the slides. */
function bestFlip(freedoms: readonly Freedom[]): Vec3 {
  const weight = (freedom: Freedom, i: number): number => (i === 0 ? 100 : isTurn(freedom) ? 1 : 4);
  const cost = (flip: Vec3): number =>
    freedoms.reduce((sum, freedom, i) => sum + (isReversedBy(flip, freedom) ? weight(freedom, i) : 0), 0);
  return FLIPS.reduce((best, flip) => (cost(flip) < cost(best) ? flip : best));
}

function reflectedJoint({ type, values }: GraphNode, mirror: Reflection, start: Start): Params {
  const plan = type!.joint!.plan(values, start);
  if (plan.kind === 'coupling') return {};
  const [a, b] = [mirror.point(plan.frameA.position), mirror.point(plan.frameB.position)];
  if (plan.kind === 'path') return { anchor: a, points: plan.points.map((point) => mirror.point(point)) };
  if (plan.kind === 'pulley') {
    return { anchorA: a, anchorB: b, pulleyA: mirror.point(plan.pulleyA), pulleyB: mirror.point(plan.pulleyB) };
  }
  if (plan.kind !== 'frame') return { anchorA: a, anchorB: b };

  const freedoms = type!.joint!.freedoms(values);
  const flip = bestFlip(freedoms);
  const axes = (frame: Quat) => [mirror.axis(frame, X_AXIS, flip[0]), mirror.axis(frame, Y_AXIS, flip[1])];
  const [[axis, normal], [axisB, normalB]] = [axes(plan.frameA.quaternion), axes(plan.frameB.quaternion)];
  // The wheels at the two ends of an axle have to steer the same way, which is not each other's image.
  const axle = rotate(plan.frameA.quaternion, X_AXIS);
  const steersAlike = type!.type === 'wheel' && dot(mirror.direction(axle), axle) < -0.9;
  const reverses = (freedom: Freedom): boolean => isReversedBy(flip, freedom) && !(steersAlike && freedom === 'ry');
  const wasReversed = (freedom: Freedom): boolean =>
    (values.reversed as Freedom[] | undefined)?.includes(freedom) ?? false;
  return {
    ...{ anchor: a, axis, normal },
    ...(plan.frameB !== plan.frameA && { anchorB: b, axisB, normalB }),
    ...('reversed' in values && {
      reversed: freedoms.filter((each) => reverses(each) !== wasReversed(each)),
    }),
  };
}

/** The parameters in which the image of a body, a part or a joint differs from it. */
export function reflectedParams(node: GraphNode, mirror: Reflection, start: Start): Params {
  if (node.type!.joint) return reflectedJoint(node, mirror, start);
  if (node.type!.type === 'part') return reflectedPart(node.values as PartValues);
  return reflectedBody(node.values as BodyValues, mirror);
}
