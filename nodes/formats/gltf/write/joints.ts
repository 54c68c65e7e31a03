// Gives each joint two empty nodes, one on each of its bodies.
import type { Joint } from '../../../../engine/index.ts';
import { FREEDOMS, type Freedom } from '../../../../engine/joints/definition.ts';
import { ORIGIN_POSE, toWorldPose, type Pose } from '../../../../engine/math/pose.ts';
import { fromAxisAngle, IDENTITY, rotate, unrotate, type Quat } from '../../../../engine/math/quaternion.ts';
import { AXES, normalize, subtract, ZERO } from '../../../../engine/math/vector.ts';
import { WORLD, type SceneJoint } from '../../../scene/scene.ts';
import type { Losses } from '../../losses.ts';
import { SharedList, type Writer } from '../file/writer.ts';
import { RIGID_BODIES } from '../names.ts';
import { definitionOf } from './joint-definition.ts';
import { mobilityOf, type Mass } from './motion.ts';
import { poseFields } from './painter.ts';

const UNCARRIED: Partial<Record<SceneJoint['kind'], string>> = {
  coupling: 'glTF has no gears or racks, so they are left out.',
  pulley: 'glTF has no pulleys, so they are left out.',
  path: 'glTF has no paths, so they are left out.',
};

/** Of two free turns, the reader puts the pin of the one after the locked axis in a. A quarter turn makes that so. */
function turnOfFrames({ freedoms, pinInA }: SceneJoint): Quat {
  const pins = freedoms.map((freedom) => FREEDOMS.indexOf(freedom) - 3).filter((axis) => axis >= 0);
  if (pins.length !== 2) return IDENTITY;
  const locked = 3 - pins[0] - pins[1];
  const inA = pinInA ? FREEDOMS.indexOf(pinInA) - 3 : pins[0];
  return inA === (locked + 1) % 3 ? IDENTITY : fromAxisAngle(AXES[locked], Math.PI / 2);
}

export class JointWriter {
  readonly definitions = new SharedList();
  private worldNode?: number;

  /** `nodes` has the node of each body that is in the file. */
  constructor(
    private readonly writer: Writer,
    private readonly masses: readonly Mass[],
    private readonly nodes: readonly (number | undefined)[],
    private readonly losses: Losses,
  ) {}

  add(joint: SceneJoint, live: Joint): void {
    const { writer, nodes } = this;
    const lose = (cause: string): void => this.losses.add(cause, joint.node);
    const uncarried = UNCARRIED[joint.kind];
    if (uncarried) return lose(uncarried);
    if (!live.active || [joint.a, joint.b].some((body) => body !== WORLD && nodes[body] === undefined)) {
      return lose('A joint that holds nothing at the start is left out.');
    }
    const quaternion = turnOfFrames(joint);
    const definition = definitionOf({
      joint,
      length: live.length,
      lose,
      positionOf: (freedom) => live.position(freedom),
      inertiaOf: (freedom) => this.inertiaOf(joint, freedom),
      axisOf(freedom) {
        const direction = unrotate(quaternion, AXES[FREEDOMS.indexOf(freedom) % 3]);
        const axis = direction.findIndex((part) => Math.abs(part) > 0.5);
        return { axis, sign: Math.sign(direction[axis]) };
      },
    });
    const place = (frame: Pose) => poseFields(toWorldPose(frame, { position: ZERO, quaternion }));
    const connectedNode = writer.addNode({ name: `${joint.node} b`, ...place(joint.localFrameB) }, nodes[joint.b]);
    const fields = { connectedNode, joint: this.definitions.add(definition), enableCollision: joint.collide };
    writer.addNode(
      { name: joint.node, ...place(joint.localFrameA), extensions: { [RIGID_BODIES]: { joint: fields } } },
      nodes[joint.a] ?? this.world(),
    );
  }

  /** Babylon.js needs a body above the first frame of every joint. */
  private world(): number {
    const extensions = { [RIGID_BODIES]: { motion: { isKinematic: true } } };
    return (this.worldNode ??= this.writer.addNode({ name: 'world', extensions }));
  }

  private inertiaOf({ a, b, localFrameA, localFrameB, kind }: SceneJoint, freedom: Freedom): number {
    const masses = [a, b].map((body) => (body === WORLD ? undefined : this.masses[body]));
    const frames = [localFrameA, localFrameB].map((frame, i) => toWorldPose(masses[i]?.body ?? ORIGIN_POSE, frame));
    const index = FREEDOMS.indexOf(freedom);
    const along = normalize(subtract(frames[1].position, frames[0].position));
    const axis = kind === 'frame' ? rotate(frames[0].quaternion, AXES[index % 3]) : along;
    const [first, second] = masses.map((mass, i) =>
      mass ? mobilityOf(mass, axis, index < 3 ? frames[i].position : undefined) : 0,
    );
    return first + second > 0 ? 1 / (first + second) : 1;
  }
}
