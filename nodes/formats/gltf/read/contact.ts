// Materials and collision filters, as the parameters of a body.
import type { Params } from '../../draft.ts';
import type { Entry } from '../file/entry.ts';
import type { Reading } from './reading.ts';

const MOST_GROUPS = 32;
/** The group of colliders that name none. Every filter accepts it. */
const UNNAMED = '';

const namesIn = (list: Entry): string[] => list.items().map((name) => name.text());

export function materialOf(collider: Entry, { dialect, losses }: Reading): { friction: number; restitution: number } {
  const index = collider.get('physicsMaterial');
  if (!index.exists || index.number() < 0) return { friction: 0.6, restitution: 0 };
  const material = index.follow(dialect.materials);
  const friction = material.get('dynamicFriction').number(0.6, 0);
  const restitution = material.get('restitution').number(0, 0);
  if (material.get('staticFriction').number(0.6, 0) !== friction) {
    losses.add('A body has one friction, so the dynamic friction stands for the static one too.');
  }
  if (material.get('frictionCombine').value === 'multiply' || dialect.materials.items().length > 1) {
    losses.add('Two bodies that touch use the geometric mean of their frictions, whatever rule the file gives.');
  }
  if (restitution > 0 && material.get('restitutionCombine').value !== 'maximum') {
    losses.add('Two bodies that touch use the larger of their bounces, whatever rule the file gives.');
  }
  if (restitution > 1) losses.add('A bounce above 1 is cut to 1.');
  return { friction, restitution: Math.min(1, restitution) };
}

/** Numbers the systems of these colliders as groups, and gives the function that reads the filter of one. */
export function filterReader(colliders: readonly Entry[], { dialect, losses }: Reading): (collider: Entry) => Params {
  function filterOf(collider: Entry): Entry | undefined {
    const index = collider.get('collisionFilter');
    return index.exists && index.number() >= 0 ? index.follow(dialect.filters) : undefined;
  }
  function systemsOf(filter?: Entry): string[] {
    const names = filter ? namesIn(filter.get('collisionSystems')) : [];
    return names.length > 0 ? names : [UNNAMED];
  }
  const filters = [...new Set(colliders.map(filterOf))];
  const all = [...new Set(filters.flatMap(systemsOf))].sort();
  if (all.length > MOST_GROUPS)
    losses.add(`There are ${MOST_GROUPS} collision groups, so further systems share the last.`);
  const systems = all.slice(0, MOST_GROUPS);
  const groupOf = (name: string): number => systems.indexOf(name) + 1 || MOST_GROUPS;

  function paramsOf(filter?: Entry): Params {
    const groups = [...new Set(systemsOf(filter).map(groupOf))];
    if (!filter) return { groups };
    const allows = filter.get('collideWithSystems').exists;
    const listed = new Set(namesIn(filter.get(allows ? 'collideWithSystems' : 'notCollideWithSystems')));
    const ignores = systems.filter((name) => name !== UNNAMED && listed.has(name) !== allows).map(groupOf);
    return ignores.length === all.length ? { collide: false } : { groups, ignores };
  }
  const known = new Map(filters.map((filter) => [filter, paramsOf(filter)]));
  return (collider) => known.get(filterOf(collider))!;
}
