// The ways in for a model: a drop, and the commands. What they do is loaded when it is first needed.
import { Package, PersonStanding } from '@lucide/vue';
import { reasonOf } from '../../nodes/problem.ts';
import type { Command } from '../commands/command.ts';
import { notify } from '../state/notices.ts';
import type { Wearer } from './dress.ts';
import { dressedBodies } from './models.ts';

export const isModelFile = ({ name }: File): boolean => /\.(glb|gltf|vrm)$/i.test(name);

/** `files` holds a model, and may hold the buffers and pictures that it refers to. */
export async function addModel(files: readonly File[], wanted?: Wearer): Promise<void> {
  const file = files.find(isModelFile) ?? files[0];
  await import('./dress.ts')
    .then(({ dress }) => dress(file, files, wanted))
    .catch((error) => notify(`Could not use ${file.name}. ${reasonOf(error)}`, { kind: 'error' }));
}

function choose(wanted: Wearer): void {
  const accept = '.glb,.gltf,.vrm,.bin,image/*';
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple: true });
  input.onchange = () => input.files?.length && addModel([...input.files], wanted);
  input.click();
}

const IN_FILE = { group: 'File', section: 'character' } as const;
const IN_NODE = { group: 'Node', section: 'model' } as const;
const actions = () => import('./body-model.ts');
const isRead = (): boolean => dressedBodies.value.some(({ model }) => model);

export const characterCommands: readonly Command[] = [
  { id: 'file.add-model', title: 'Add a model…', ...IN_FILE, icon: Package, run: () => choose('body') },
  {
    id: 'file.add-character',
    title: 'Add a character…',
    ...IN_FILE,
    icon: PersonStanding,
    run: () => choose('ragdoll'),
  },
];

export const modelCommands: readonly Command[] = [
  {
    id: 'model.hull',
    title: 'Collide by the hull of the model',
    ...IN_NODE,
    enabled: isRead,
    run: async () => (await actions()).fitHulls(),
  },
  {
    id: 'model.fit',
    title: 'Fit the model to the shape',
    ...IN_NODE,
    enabled: isRead,
    run: async () => (await actions()).fitModels(),
  },
  {
    id: 'model.take-off',
    title: 'Take off the model',
    ...IN_NODE,
    enabled: () => dressedBodies.value.length > 0,
    run: async () => (await actions()).takeOffModels(),
  },
];
