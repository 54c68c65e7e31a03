import { ORIGIN_POSE, toLocalPoint, toLocalPose } from '../../engine/math/pose.ts';
import type { Vec3 } from '../../engine/math/vector.ts';
import { analyze } from '../analysis/analyze.ts';
import type { Graph, GraphNode } from '../analysis/graph.ts';
import type { BodyValues } from '../catalog/bodies/body-inputs.ts';
import { partsOf } from '../catalog/bodies/body.ts';
import type { Start, Values } from '../catalog/declaration.ts';
import type { JointValues } from '../catalog/joints/joint-inputs.ts';
import { world } from '../catalog/world.ts';
import type { Rig } from '../document/rig.ts';
import { keyCap } from '../values/key-codes.ts';
import { controlLabel } from './control-label.ts';
import { WORLD, type Scene, type SceneBody, type SceneCable, type SceneControl, type SceneJoint } from './scene.ts';

export interface Cast {
  readonly bodies: readonly GraphNode[];
  readonly joints: readonly GraphNode[];
  readonly cables: readonly GraphNode[];
  readonly others: readonly GraphNode[];
}

/** The nodes that run, in the order of the engine and of the scene: by id, with couplings after the other joints. */
export function castOf(graph: Graph): Cast {
  const running = [...graph.nodes.values()].filter((node) => node.status === 'running');
  const isCoupling = (node: GraphNode): number => Number(node.type!.joint!.kind === 'coupling');
  return {
    bodies: running.filter((node) => node.type!.type === 'body'),
    joints: running.filter((node) => node.type!.joint).sort((a, b) => isCoupling(a) - isCoupling(b)),
    cables: running.filter((node) => node.type!.type === 'cable'),
    others: running.filter((node) => !['body', 'cable'].includes(node.type!.type) && !node.type!.joint),
  };
}

const indexById = (nodes: readonly GraphNode[]) => new Map(nodes.map((node, index) => [node.id, index]));

function describeJoints(cast: Cast, start: Start, valuesOf: (node: GraphNode) => Values): SceneJoint[] {
  const [bodyIndex, jointIndex] = [indexById(cast.bodies), indexById(cast.joints)];
  const indexOf = (body: string | null | undefined): number => (body ? bodyIndex.get(body)! : WORLD);
  const joints: SceneJoint[] = [];
  for (const node of cast.joints) {
    const form = node.type!.joint!;
    const plan = form.plan(node.values, start);
    const freedoms = form.freedoms(node.values);
    const common = {
      node: node.id,
      type: node.type!.type,
      kind: plan.kind,
      freedoms,
      ...form.settings(valuesOf(node)),
    };
    if (plan.kind === 'coupling') {
      const coupled = [jointIndex.get(plan.jointA)!, jointIndex.get(plan.jointB)!] as const;
      const [first, second] = coupled.map((index) => joints[index]);
      joints.push({
        ...common,
        coupled,
        a: first.b,
        b: second.b,
        localFrameA: first.localFrameB,
        localFrameB: second.localFrameB,
      });
      continue;
    }
    const { a, b } = node.values as JointValues;
    const poseA = a ? start.pose(a) : ORIGIN_POSE;
    joints.push({
      ...common,
      a: indexOf(a),
      b: indexOf(b),
      localFrameA: toLocalPose(poseA, plan.frameA),
      localFrameB: toLocalPose(start.pose(b), plan.frameB),
      ...(plan.kind === 'frame' && { pinInA: plan.pinInA }),
      ...(node.outgoing.some(({ to }) => to.type?.acts) && { inFigure: true }),
      ...(plan.kind === 'pulley' && { pulleys: [plan.pulleyA, plan.pulleyB] }),
      ...(plan.kind === 'path' && {
        path: { points: plan.points.map((point) => toLocalPoint(poseA, point)), closed: plan.closed },
      }),
    });
  }
  return joints;
}

function describeControl(node: GraphNode): SceneControl {
  const { id, type, values } = node;
  const codes = Object.keys(type!.inputs).flatMap((name) =>
    type!.inputs[name].kind === 'key' ? (values[name] as string) : [],
  );
  return {
    node: id,
    label: controlLabel(node),
    keys: codes.map((code) => ({ code, cap: keyCap(code) })),
    ...(type!.control && { widget: type!.control(values) }),
  };
}

/** In a run, `valuesOf` gives a node's present inputs, and `built` the poses in which the joints were made. */
export function sceneOf(graph: Graph, valuesOf = (node: GraphNode): Values => node.values, built = graph.start): Scene {
  const cast = castOf(graph);
  const worldNode = cast.others.find((node) => node.type === world);
  const setting = <T>(name: string): T => (worldNode ? valuesOf(worldNode)[name] : world.inputs[name].default) as T;
  const describeBody = (node: GraphNode): SceneBody => {
    const values = valuesOf(node) as BodyValues;
    return {
      node: node.id,
      parts: partsOf(values),
      color: values.color,
      motion: values.motion,
      present: values.present,
      start: graph.start.pose(node.id),
    };
  };
  return {
    ground: setting<boolean>('ground'),
    planar: setting<boolean>('planar'),
    gravity: setting<Vec3>('gravity'),
    rate: setting<number>('rate'),
    bodies: cast.bodies.map(describeBody),
    joints: describeJoints(cast, built, valuesOf),
    cables: cast.cables.map((node) => {
      const { particles, radius, color } = valuesOf(node) as Omit<SceneCable, 'node'>;
      return { node: node.id, particles, radius, color };
    }),
    controls: cast.others.map(describeControl).filter((control) => control.keys.length > 0 || control.widget),
  };
}

/** The rig at its start. It needs no engine. */
export const describeScene = (rig: Rig): Scene => sceneOf(analyze(rig));
