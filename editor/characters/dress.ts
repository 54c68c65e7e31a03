// Decides who wears a model that was dropped or chosen. This module is loaded with the first one.
import { addModelBody, wearModel } from '../../nodes/building/wear-model.ts';
import { addAsset } from '../../nodes/document/assets.ts';
import { addNode } from '../../nodes/document/edits.ts';
import { nodeById } from '../../nodes/document/lookup.ts';
import { startingParams } from '../../nodes/editing/starting-values.ts';
import { LIMITS } from '../../nodes/file/limits.ts';
import type { Model } from '../../threejs/models/model.ts';
import { edit, openings, rig } from '../state/document.ts';
import { notify } from '../state/notices.ts';
import { select, selection } from '../state/selection.ts';
import { embed } from './embed.ts';
import { readModel } from './models.ts';
import { isRagdoll, playClip, refit, wear, wearsWhole } from './wearing.ts';

/** What a model is meant for, where the user has said so. */
export type Wearer = 'body' | 'ragdoll';

interface Arrival {
  readonly fileName: string;
  /** What its asset, and a new node, are called. */
  readonly stem: string;
  readonly data: string;
  readonly model: Model;
}

/** The room for models in a rig file, as base64. The rest is for nodes. */
const ROOM = 0.9 * LIMITS.bytes;

function checkRoom(size: number): void {
  const free = [...(rig.value.assets?.values() ?? [])].reduce((room, { data }) => room - data.length, ROOM);
  if (size <= free) return;
  const [needed, left] = [size, free].map((bytes) => Math.max(0, bytes / 1e6).toFixed(1));
  throw new Error(
    `It would take ${needed} MB in the rig file, which has room for ${left}. Export it with smaller textures.`,
  );
}

function dressRagdoll({ fileName, stem, data, model }: Arrival, id: string | undefined): void {
  const bones = model.match();
  const misfit = model.misfit(bones);
  if (model.bones.length === 0) throw new Error(misfit);
  edit('Add a character', (current) => {
    const added = addAsset(current, stem, { bones, data });
    let result = added.rig;
    if (!id)
      ({ rig: result, id } = addNode(result, { type: 'ragdoll', id: stem, params: startingParams(result, 'ragdoll') }));
    result = refit(wear(result, id, added.name), added.name, model, result.assets!.get(added.name)!.bones ?? bones);
    return misfit
      ? result
      : playClip(result, id, model, model.clips.find((name) => /idle/i.test(name)) ?? model.clips[0]);
  });
  select([id!]);
  if (misfit) notify(`${fileName} does not fit yet. ${misfit} Choose its bones in the inspector.`, { kind: 'error' });
}

function dressBodies({ fileName, stem, data, model: { outline } }: Arrival, ids: readonly string[]): void {
  if (outline.length === 0) throw new Error('Its meshes have no size.');
  if (ids.length > 0) {
    return edit('Wear a model', (current) => {
      const added = addAsset(current, stem, { data });
      return ids.reduce((result, id) => wearModel(result, id, added.name, outline), added.rig);
    });
  }
  const added = addAsset(rig.value, stem, { data });
  const body = addModelBody(added.rig, added.name, outline);
  edit('Add a model', () => body.rig);
  select([body.id]);
  if (body.rescaled)
    notify(`${fileName} does not seem to be in metres, so it was made a metre long. Set its size in the inspector.`);
}

/** It goes to the selected bodies or ragdoll. With none, it makes a ragdoll if it has a skeleton, and else a body. */
export async function dress(file: File, companions: readonly File[], wanted?: Wearer): Promise<void> {
  const [opened, chosen] = [openings.value, [...selection.value]];
  checkRoom(file.size);
  const { data, lacks } = await embed(file, companions);
  checkRoom(data.length);
  const model = await readModel(data);
  if (openings.value !== opened) return;

  const arrival = { fileName: file.name, stem: file.name.replace(/\.\w+$/, ''), data, model };
  const bodies = chosen.filter((id) => wearsWhole(nodeById(rig.value, id)));
  const ragdoll = chosen.find((id) => isRagdoll(nodeById(rig.value, id)));
  const isCharacter = model.bones.length > 0 && (ragdoll !== undefined || bodies.length === 0 || !model.misfit());
  if (wanted ? wanted === 'ragdoll' : isCharacter) dressRagdoll(arrival, ragdoll);
  else dressBodies(arrival, bodies);
  if (lacks.length > 0)
    notify(`${file.name} lacks pictures: ${lacks.join(', ')}. Drop them with it to see them.`, { kind: 'warning' });
}
