// The shapes, materials and filters that colliders share.
import type { BodySettings } from '../../../../engine/bodies/definition.ts';
import type { Shape } from '../../../../engine/shapes/shape.ts';
import { SharedList, unlessEmpty, type Fields } from '../file/writer.ts';
import type { Painter } from './painter.ts';

const systemsOf = (bits: number): string[] =>
  Array.from({ length: 32 }, (_, i) => i).flatMap((i) => ((bits >>> i) & 1 ? `group-${i + 1}` : []));

function filterOf({ collide, groups, mask }: BodySettings): Fields {
  // A list may not be empty, so a body that touches nothing names a system that nothing is in.
  if (!collide || groups === 0) return { collisionSystems: ['ghost'], collideWithSystems: ['nothing'] };
  return { collisionSystems: systemsOf(groups), notCollideWithSystems: unlessEmpty(systemsOf(~mask)) };
}

export class Colliders {
  readonly shapes = new SharedList();
  readonly materials = new SharedList();
  readonly filters = new SharedList();
  private readonly needsFilters: boolean;

  constructor(
    private readonly painter: Painter,
    all: readonly BodySettings[],
  ) {
    this.needsFilters = all.some(({ collide, groups, mask }) => !collide || groups === 0 || mask !== -1);
  }

  of(shape: Shape, settings: BodySettings): Fields {
    return this.collider(this.geometry(shape), settings.friction, settings.restitution, filterOf(settings));
  }

  ground(): Fields {
    return this.collider({ shape: this.shapes.add({ type: 'plane', plane: {} }) }, 0.6, 0, {
      collisionSystems: ['ground'],
    });
  }

  private collider(geometry: Fields, friction: number, restitution: number, filter: Fields): Fields {
    const physicsMaterial = this.materials.add({
      staticFriction: friction,
      dynamicFriction: friction,
      restitution,
      frictionCombine: 'average',
      restitutionCombine: 'maximum',
    });
    return { geometry, physicsMaterial, collisionFilter: this.needsFilters ? this.filters.add(filter) : undefined };
  }

  private geometry(shape: Shape): Fields {
    if (shape.type === 'hull' || shape.type === 'mesh') {
      return { mesh: this.painter.mesh(shape), convexHull: shape.type === 'hull' };
    }
    if (shape.type === 'capsule' && shape.length === 0) return this.geometry({ type: 'sphere', radius: shape.radius });
    const { type, ...sizes } = shape;
    const written =
      'length' in sizes ? { height: sizes.length, radiusTop: sizes.radius, radiusBottom: sizes.radius } : sizes;
    return { shape: this.shapes.add({ type, [type]: written }) };
  }
}
