// Reads the `<link>` elements.
import { toWorldPose, type Pose } from '../../../../engine/math/pose.ts';
import { ZERO } from '../../../../engine/math/vector.ts';
import type { Shape } from '../../../../engine/shapes/shape.ts';
import { SMALLEST } from '../../../catalog/inputs.ts';
import type { Losses } from '../../losses.ts';
import type { Inertial, Link, MeshFile, Piece } from '../robot.ts';
import { poseOf, vectorOf } from './origin.ts';
import type { Tag } from './tag.ts';

const Y_ALONG_Z: Pose = { position: ZERO, quaternion: [Math.SQRT1_2, 0, 0, Math.SQRT1_2] };
const SIZE = { min: 0 };

function geometryOf(tag: Tag): Shape | MeshFile | undefined {
  const size = (key: string): number => tag.number(key, SIZE) ?? tag.refuse(`has no ${key}.`);
  if (tag.name === 'mesh') {
    const [x = 1, y = x, z = x] = tag.numbers('scale', [3, 1]) ?? [];
    return x * y * z === 0 ? undefined : { type: 'file', filename: tag.required('filename'), scale: [x, y, z] };
  }
  if (tag.name === 'box') {
    const sides = vectorOf(tag, 'size', SIZE) ?? tag.refuse('has no size.');
    const [x, y, z] = sides.map((side) => Math.max(SMALLEST, side));
    return Math.max(x, y, z) > SMALLEST ? { type: 'box', size: [x, y, z] } : undefined;
  }
  const radius = size('radius');
  const shape: Shape =
    tag.name === 'sphere'
      ? { type: 'sphere', radius }
      : { type: tag.name === 'capsule' ? 'capsule' : 'cylinder', radius, length: Math.max(SMALLEST, size('length')) };
  return radius >= SMALLEST ? shape : undefined;
}

function inertialOf(tag: Tag): Inertial {
  const [mass, inertia] = [tag.child('mass') ?? tag.refuse('has no <mass>.'), tag.child('inertia')];
  const entry = (key: string): number => inertia?.number(key, { most: 1e18 }) ?? 0;
  return {
    mass: mass.number('value', { min: 0, most: 1e12 }) ?? mass.refuse('has no value.'),
    pose: poseOf(tag.child('origin')),
    tensor: [entry('ixx'), entry('iyy'), entry('izz'), entry('ixy'), entry('ixz'), entry('iyz')],
  };
}

function ownColor(material: Tag, losses: Losses): string | undefined {
  const texture = material.child('texture');
  if (texture?.text('filename')) losses.add('Textures are left out.');
  const rgba = material.child('color')?.numbers('rgba', [4, 3], { min: 0 });
  if (!rgba) return undefined;
  const [rgb, alpha = 1] = [rgba.slice(0, 3), rgba.at(3)];
  if (alpha < 1) losses.add('Colours that let light through are drawn solid.');
  // Some files count to 255.
  const full = Math.max(...rgb) >= 2 ? 255 : 1;
  const byteOf = (part: number): number => Math.round(255 * Math.min(1, part / full));
  return `#${rgb.map((part) => byteOf(part).toString(16).padStart(2, '0')).join('')}`;
}

export function readLinks(robot: Tag, losses: Losses): Link[] {
  const links = robot.all('link').map((tag) => ({
    tag,
    visuals: tag.all('visual').map((visual) => ({ visual, material: visual.child('material') })),
  }));
  // A material may be named before it is defined, and be defined in any link.
  const [colors, named] = [new Map<Tag | undefined, string>(), new Map<string | undefined, string>()];
  for (const material of [
    ...robot.all('material'),
    ...links.flatMap(({ visuals }) => visuals.map((v) => v.material)),
  ]) {
    const [name, color] = [material?.text('name'), material && ownColor(material, losses)];
    if (color) colors.set(material, color);
    if (color && name && !named.has(name)) named.set(name, color);
  }

  return links.map(({ tag, visuals }) => {
    const name = tag.required('name');
    function pieceOf(holder: Tag, color?: string): Piece | [] {
      holder.text('name');
      const pose = poseOf(holder.child('origin'));
      const shape = holder.child('geometry')?.child('box', 'sphere', 'cylinder', 'capsule', 'mesh');
      const geometry = shape && geometryOf(shape);
      if (geometry) return { geometry, pose: 'length' in geometry ? toWorldPose(pose, Y_ALONG_Z) : pose, color };
      losses.add('A shape with no size, or of no known kind, is left out.', name);
      return [];
    }
    // Bullet adds <contact>.
    const [inertial, contact] = [tag.child('inertial'), tag.child('contact')];
    const restitution = contact?.child('restitution')?.number('value', SIZE);
    return {
      name,
      line: tag.line,
      inertial: inertial && inertialOf(inertial),
      colliders: tag.all('collision').flatMap((collision) => pieceOf(collision)),
      visuals: visuals.flatMap(({ visual, material }) =>
        pieceOf(visual, colors.get(material) ?? named.get(material?.text('name'))),
      ),
      friction: contact?.child('lateral_friction')?.number('value', SIZE),
      restitution: restitution && Math.min(1, restitution),
    };
  });
}
