// Runs a rig, and writes what its bodies and cables did as a plain glTF animation.
import type { Pose } from '../../../engine/math/pose.ts';
import { fromAxisAngle, IDENTITY, multiply, rotate, type Quat } from '../../../engine/math/quaternion.ts';
import { atan2 } from '../../../engine/math/trigonometry.ts';
import {
  add,
  cross,
  distance,
  dot,
  length,
  normalize,
  readVector,
  scale,
  subtract,
  Y_AXIS,
  type Vec3,
} from '../../../engine/math/vector.ts';
import type { Rig } from '../../document/rig.ts';
import { LIMITS, Refusal } from '../../file/limits.ts';
import { Playback } from '../../recording/playback.ts';
import type { Scene } from '../../scene/scene.ts';
import { Simulation } from '../../simulation/simulation.ts';
import type { Exported } from '../format.ts';
import { Losses } from '../losses.ts';
import { Writer } from './file/writer.ts';
import { Painter, poseFields } from './write/painter.ts';
import { Track } from './write/track.ts';

/** A second. A rig with a faster rate is sampled every few steps. */
const MOST_KEYS = 120;
/** A position and a quaternion. */
const BYTES_PER_KEY = 28;

export interface BakeOptions {
  readonly container: 'glb' | 'gltf';
  readonly seconds: number;
  /** Called before each key with the share that is done. It may wait, or throw to stop the work. */
  readonly onProgress?: (share: number) => Promise<void> | void;
}

/** One straight piece of a cable, which starts at `particle`. */
interface Link {
  readonly particle: number;
  readonly track: Track;
  quaternion: Quat;
}

function linksOf({ cables }: Scene, points: Float64Array, painter: Painter, writer: Writer): Link[] {
  let first = 0;
  return cables.flatMap(({ node, particles, radius, color }) => {
    const starts = Array.from({ length: particles - 1 }, (_, i) => first + i);
    first += particles;
    const gapAt = (at: number): number => distance(readVector(points, 3 * at), readVector(points, 3 * at + 3));
    const mesh = painter.mesh({ type: 'capsule', radius, length: Math.max(...starts.map(gapAt)) }, color);
    const parent = writer.addNode({ name: node });
    return starts.map((particle, i) => {
      const track = new Track(writer.addNode({ name: `${node} ${i + 1}`, mesh }, parent));
      return { particle, track, quaternion: IDENTITY };
    });
  });
}

/** It swings the shortest way from where it was, so that it never spins about its length. */
function follow(link: Link, from: Vec3, to: Vec3): Pose {
  const before = rotate(link.quaternion, Y_AXIS);
  const after = normalize(subtract(to, from), before);
  const axis = cross(before, after);
  link.quaternion = multiply(fromAxisAngle(normalize(axis), atan2(length(axis), dot(before, after))), link.quaternion);
  return { position: scale(add(from, to), 0.5), quaternion: link.quaternion };
}

/** The run takes `rig.recording` as its input. */
export async function bakeGltf(rig: Rig, { container, seconds, onProgress }: BakeOptions): Promise<Exported> {
  const [simulation, writer, losses] = [new Simulation(rig), new Writer(), new Losses()];
  const [playback, scene] = [new Playback(simulation, rig.recording), simulation.scene()];
  const painter = await Painter.prepare(rig, writer, losses);
  const tracks = scene.bodies.map((body) => {
    const node = writer.addNode({ name: body.node });
    const meshOf = painter.paint(body, node);
    for (const part of body.parts) {
      const mesh = meshOf(part);
      if (mesh !== undefined) writer.addNode({ ...poseFields(part), mesh }, node);
    }
    return new Track(node);
  });
  if (scene.ground) writer.addNode(painter.floor(scene.bodies));
  const particles = (): Float64Array => new Float64Array(scene.cables.length > 0 ? simulation.frame().cables : []);
  const links = linksOf(scene, particles(), painter, writer);

  const [steps, stride] = [Math.ceil(seconds * scene.rate - 1e-6), Math.ceil(scene.rate / MOST_KEYS)];
  const size = (steps / stride) * Math.max(1, tracks.length + links.length) * BYTES_PER_KEY;
  if (size > LIMITS.bytes) {
    const most = Math.floor((seconds * LIMITS.bytes) / size);
    throw new Refusal(`The animation would be over ${LIMITS.bytes / 1e6} MB. Bake at most ${most} s of this rig.`);
  }
  const times: number[] = [];
  for (let step = 0; step <= steps; step++) {
    if (step > 0) playback.step();
    if (step % stride !== 0 && step < steps) continue;
    await onProgress?.(step / Math.max(1, steps));
    times.push(step / scene.rate);
    const [{ bodies }, points] = [simulation.scene(), particles()];
    tracks.forEach((track, i) => track.add(simulation.world.bodies[i], bodies[i].present));
    for (const link of links) {
      link.track.add(follow(link, readVector(points, 3 * link.particle), readVector(points, 3 * link.particle + 3)));
    }
  }

  for (const { severity, message } of simulation.problems)
    if (severity === 'error') losses.add(`Left out for an error: ${message}`);
  for (const { message } of playback.problems) losses.add(message);
  for (const { node, kind } of scene.joints) {
    if (kind !== 'frame') losses.add('Rods, ropes, springs, tracks and the teeth of gears are not drawn.', node);
  }
  const channels = [...tracks, ...links.map(({ track }) => track)].flatMap((track) => track.write(writer));
  if (channels.length === 0) {
    losses.add('Nothing moves in this run, so the file has no animation.');
    return { bytes: writer.finish(container, rig.name), losses: losses.list() };
  }
  const input = writer.addAccessor(times, 1, 'animation');
  const animation = {
    name: 'run',
    channels: channels.map(({ target }, sampler) => ({ sampler, target })),
    samplers: channels.map(({ output, interpolation }) => ({ input, output, interpolation })),
  };
  return { bytes: writer.finish(container, rig.name, { animations: [animation] }), losses: losses.list() };
}
