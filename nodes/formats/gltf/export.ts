// Writes a rig at its start as glTF with Khronos's physics extensions.
import { GROUND_FRICTION } from '../../../engine/bodies/definition.ts';
import { analyze } from '../../analysis/analyze.ts';
import type { Graph } from '../../analysis/graph.ts';
import type { BodyValues } from '../../catalog/bodies/body-inputs.ts';
import { world } from '../../catalog/world.ts';
import type { Json, Rig } from '../../document/rig.ts';
import { Simulation } from '../../simulation/simulation.ts';
import { sameValue } from '../../values/same-value.ts';
import type { Exported } from '../format.ts';
import { Losses } from '../losses.ts';
import { Writer, type Fields } from './file/writer.ts';
import { EXTRAS_KEY, IMPLICIT_SHAPES, RIGID_BODIES } from './names.ts';
import { Colliders } from './write/colliders.ts';
import { JointWriter } from './write/joints.ts';
import { massOf, motionOf } from './write/motion.ts';
import { Painter, poseFields } from './write/painter.ts';

const physics = (fields: Fields): Fields => ({ extensions: { [RIGID_BODIES]: fields } });

/** The settings of the world that are not the usual ones. */
function extrasOf(graph: Graph, losses: Losses): Fields | undefined {
  const node = [...graph.nodes.values()].find(({ type, status }) => type === world && status === 'running');
  const names = Object.keys(world.inputs).filter(
    (name) => node && name !== 'ground' && !sameValue(node.values[name], world.inputs[name].default),
  );
  if (!node || names.length === 0) return undefined;
  for (const name of names) losses.add('Settings of the world go into extras, which only Rigwright reads.', name);
  return {
    [EXTRAS_KEY]: { version: 1, world: Object.fromEntries(names.map((name) => [name, node.values[name] as Json])) },
  };
}

function noteNodes(graph: Graph, losses: Losses): void {
  for (const { id, type, status } of graph.nodes.values()) {
    if (status !== 'running' || !type) continue;
    if (type.type === 'cable') losses.add('glTF has no cables, so they are left out.', id);
    else if (type.acts)
      losses.add('What a node does to bodies during the run, such as posing a ragdoll, is left out.', id);
    else if (type.family === 'signal')
      losses.add('Controls, sensors and logic are left out. What they feed keeps its first value.', id);
  }
}

export async function exportGltf(rig: Rig, container: 'glb' | 'gltf'): Promise<Exported> {
  const [graph, simulation, writer, losses] = [analyze(rig), new Simulation(rig), new Writer(), new Losses()];
  const [scene, { bodies, joints }] = [simulation.scene(), simulation.world];
  for (const { severity, message } of simulation.problems)
    if (severity === 'error') losses.add(`Left out for an error: ${message}`);
  const painter = await Painter.prepare(rig, writer, losses);
  const present = bodies.filter(({ index }) => scene.bodies[index].present).map(({ settings }) => settings);
  const colliders = new Colliders(painter, present);
  const masses = scene.bodies.map(({ node }, i) => massOf(bodies[i], graph.nodes.get(node)!.values as BodyValues));

  const nodes = scene.bodies.map((body, i) => {
    const { settings } = bodies[i];
    if (!body.present) return void losses.add('A body that is not in the world at the start is left out.', body.node);
    if (settings.motion === 'dynamic' && settings.linearDamping + settings.angularDamping > 0) {
      losses.add("A body's damping is left out.", body.node);
    }
    if (settings.rollingResistance > 0) losses.add('Rolling resistance is left out.', body.node);
    const motion = motionOf(masses[i]);
    const node = writer.addNode({ name: body.node, ...poseFields(body.start), ...(motion && physics({ motion })) });
    const meshOf = painter.paint(body, node);
    body.parts.forEach((part, index) => {
      const fields = { mesh: meshOf(part), ...physics({ collider: colliders.of(part.shape, settings) }) };
      // A static body has no motion to mark it, so its own collider does. Blender wants the others on children.
      if (!motion && index === 0) Object.assign(writer.nodes[node], fields);
      else writer.addNode({ name: `${body.node} shape ${index + 1}`, ...poseFields(part), ...fields }, node);
    });
    return node;
  });
  if (scene.ground) writer.addNode({ ...painter.floor(scene.bodies), ...physics({ collider: colliders.ground() }) });
  const frictions = present.filter(({ collide }) => collide).map(({ friction }) => friction);
  if (new Set([...frictions, ...(scene.ground ? [GROUND_FRICTION] : [])]).size > 1) {
    losses.add('Other engines will take the average of two frictions, where Rigwright takes their geometric mean.');
  }

  const jointWriter = new JointWriter(writer, masses, nodes, losses);
  scene.joints.forEach((joint, i) => jointWriter.add(joint, joints[i]));
  noteNodes(graph, losses);
  if (rig.recording) losses.add('The recorded input is left out. An animation carries its outcome.');

  const shapes = colliders.shapes.written;
  const bytes = writer.finish(container, rig.name, {
    extensionsUsed: [...(shapes ? [IMPLICIT_SHAPES] : []), RIGID_BODIES],
    extensions: {
      [IMPLICIT_SHAPES]: shapes && { shapes },
      [RIGID_BODIES]: {
        physicsMaterials: colliders.materials.written,
        collisionFilters: colliders.filters.written,
        physicsJoints: jointWriter.definitions.written,
      },
    },
    extras: extrasOf(graph, losses),
  });
  return { bytes, losses: losses.list() };
}
