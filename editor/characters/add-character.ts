// A skinned model that is dropped on the editor dresses the selected ragdoll, or a new one.
import { PersonStanding } from '@lucide/vue';
import { addAsset } from '../../nodes/document/assets.ts';
import { addNode } from '../../nodes/document/edits.ts';
import { nodeById } from '../../nodes/document/lookup.ts';
import { startingParams } from '../../nodes/editing/starting-values.ts';
import { LIMITS } from '../../nodes/file/limits.ts';
import type { Command } from '../commands/command.ts';
import { edit, openings, rig } from '../state/document.ts';
import { notify } from '../state/notices.ts';
import { select, selection } from '../state/selection.ts';
import { readModel, reasonOf } from './models.ts';
import { isRagdoll, playClip, refit, wear } from './wearing.ts';

export const isModelFile = ({ name }: File): boolean => /\.(glb|gltf|vrm)$/i.test(name);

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

async function dress(file: File, companions: readonly File[]): Promise<void> {
  const opened = openings.value;
  const wearer = [...selection.value].find((id) => isRagdoll(nodeById(rig.value, id)));
  checkRoom(file.size);
  const { data, lacks } = await (await import('./embed.ts')).embed(file, companions);
  checkRoom(data.length);
  const model = await readModel(data);
  const bones = model.match();
  const misfit = model.misfit(bones);
  if (model.bones.length === 0) throw new Error(misfit);
  if (openings.value !== opened) return;

  const stem = file.name.replace(/\.\w+$/, '');
  let id = wearer && nodeById(rig.value, wearer)?.id;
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
  if (misfit) notify(`${file.name} does not fit yet. ${misfit} Choose its bones in the inspector.`, { kind: 'error' });
  if (lacks.length > 0)
    notify(`${file.name} lacks pictures: ${lacks.join(', ')}. Drop them with it to see them.`, { kind: 'warning' });
}

/** `files` holds a model, and may hold the buffers and pictures that it refers to. */
export async function addCharacter(files: readonly File[]): Promise<void> {
  const file = files.find(isModelFile) ?? files[0];
  await dress(file, files).catch((error) =>
    notify(`Could not use ${file.name}. ${reasonOf(error)}`, { kind: 'error' }),
  );
}

function chooseCharacter(): void {
  const accept = '.glb,.gltf,.vrm,.bin,image/*';
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple: true });
  input.onchange = () => input.files?.length && addCharacter([...input.files]);
  input.click();
}

export const characterCommands: readonly Command[] = [
  {
    id: 'file.add-character',
    title: 'Add a character…',
    group: 'File',
    section: 'character',
    icon: PersonStanding,
    run: chooseCharacter,
  },
];
