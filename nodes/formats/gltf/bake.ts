// Runs a rig, and writes what its bodies and cables did as a plain glTF animation.
import type { Rig } from '../../document/rig.ts';
import { LIMITS, Refusal } from '../../file/limits.ts';
import { Playback } from '../../recording/playback.ts';
import { Simulation } from '../../simulation/simulation.ts';
import type { Exported } from '../format.ts';
import { Losses } from '../losses.ts';
import { Writer } from './file/writer.ts';
import { Cords } from './write/cords.ts';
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
  const cords = new Cords(simulation, painter, writer);

  const [steps, stride] = [Math.ceil(seconds * scene.rate - 1e-6), Math.ceil(scene.rate / MOST_KEYS)];
  const size = (steps / stride) * Math.max(1, tracks.length + cords.tracks.length) * BYTES_PER_KEY;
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
    const { bodies } = simulation.scene();
    // A body that is out of the world is scaled to nothing.
    tracks.forEach((track, i) => track.add(simulation.world.bodies[i], bodies[i].present ? [1, 1, 1] : [0, 0, 0]));
    cords.follow();
  }

  for (const { severity, message } of simulation.problems)
    if (severity === 'error') losses.add(`Left out for an error: ${message}`);
  for (const { message } of playback.problems) losses.add(message);
  for (const { node, kind } of scene.joints) {
    if (kind === 'path' || kind === 'coupling') losses.add('Paths and the teeth of gears are not drawn.', node);
    else if (kind !== 'frame' && kind !== 'rod')
      losses.add('Ropes and springs are drawn straight, with no sag or coils.', node);
  }
  const channels = [...tracks, ...cords.tracks].flatMap((track) => track.write(writer));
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
