// Edits of how a rig is shown. None has any effect on the run, and each returns the same rig if nothing changed.
import { idSource } from './ids.ts';
import { sameJson } from './json.ts';
import type { Annotation, Card, Point, Rig } from './rig.ts';

/** Puts cards at new positions, by node id. */
export function moveCards(rig: Rig, positions: Iterable<readonly [string, Point]>): Rig {
  const moved = [...positions].filter(([id, position]) => !sameJson(rig.layout.get(id), position));
  return moved.length === 0 ? rig : { ...rig, layout: new Map([...rig.layout, ...moved]) };
}

/** A card without the entries that say nothing. */
export function tidyCard({ collapsed, inputs, outputs, ...rest }: Card): Card {
  return {
    ...(collapsed ? { collapsed } : {}),
    ...(inputs?.length ? { inputs } : {}),
    ...(outputs?.length ? { outputs } : {}),
    ...rest,
  };
}

export function setCards(rig: Rig, ids: Iterable<string>, changes: Card): Rig {
  const cards = new Map(rig.cards);
  let changed = false;
  for (const id of ids) {
    const old = cards.get(id);
    const card = tidyCard({ ...old, ...changes });
    if (sameJson({ ...old }, { ...card })) continue;
    changed = true;
    if (Object.keys(card).length > 0) cards.set(id, card);
    else cards.delete(id);
  }
  return changed ? { ...rig, cards } : rig;
}

/** Shows or hides the socket of a parameter or a reading that has no wire. */
export function showSocket(rig: Rig, id: string, side: 'inputs' | 'outputs', name: string, shown: boolean): Rig {
  const names = rig.cards.get(id)?.[side] ?? [];
  if (names.includes(name) === shown) return rig;
  return setCards(rig, [id], { [side]: shown ? [...names, name] : names.filter((other) => other !== name) });
}

export function addAnnotation(rig: Rig, annotation: Omit<Annotation, 'id'>): { rig: Rig; id: string } {
  const id = idSource(rig.annotations.map((other) => other.id))(annotation.kind);
  return { rig: { ...rig, annotations: [...rig.annotations, { ...annotation, id }] }, id };
}

export function updateAnnotation(rig: Rig, id: string, changes: Partial<Omit<Annotation, 'id'>>): Rig {
  const old = rig.annotations.find((annotation) => annotation.id === id);
  if (!old || sameJson({ ...old }, { ...old, ...changes })) return rig;
  return { ...rig, annotations: rig.annotations.map((other) => (other === old ? { ...old, ...changes } : other)) };
}

export function removeAnnotations(rig: Rig, ids: Iterable<string>): Rig {
  const gone = new Set(ids);
  const annotations = rig.annotations.filter((annotation) => !gone.has(annotation.id));
  return annotations.length === rig.annotations.length ? rig : { ...rig, annotations };
}

/** Sets the rig's name, description or opening camera. An empty or undefined one is removed. */
export function setDetails(rig: Rig, changes: Pick<Rig, 'name' | 'description' | 'camera'>): Rig {
  const { name, description, camera, ...rest } = { ...rig, ...changes };
  const unchanged =
    (name ?? '') === (rig.name ?? '') &&
    (description ?? '') === (rig.description ?? '') &&
    sameJson({ ...camera }, { ...rig.camera });
  if (unchanged) return rig;
  return { ...rest, ...(name ? { name } : {}), ...(description ? { description } : {}), ...(camera ? { camera } : {}) };
}
