// Reads glTF with Khronos's or OMI's physics extensions.
import { world } from '../../catalog/world.ts';
import { isJsonObject } from '../../document/json.ts';
import { Refusal } from '../../file/limits.ts';
import { RigDraft, type Params } from '../draft.ts';
import type { Imported, SourceFile } from '../format.ts';
import { Losses } from '../losses.ts';
import type { Entry } from './file/entry.ts';
import { readRoot, Source } from './file/source.ts';
import { readTree } from './file/tree.ts';
import { EXTRAS_KEY } from './names.ts';
import { addBodies } from './read/bodies.ts';
import { dialectOf, extensionsOf, PHYSICS_EXTENSIONS } from './read/dialect.ts';
import { addJoints } from './read/joints.ts';
import { Wardrobe } from './read/looks.ts';
import type { Reading } from './read/reading.ts';

/** The points and triangles of all colliders together. More would not fit in a rig file. */
const MOST_POINTS = 1_000_000;
/** These change nothing that a rig could hold. */
const HARMLESS = ['GODOT_single_root', 'KHR_mesh_quantization'];

const isPhysics = (extension: string): boolean => PHYSICS_EXTENSIONS.includes(extension);

/** False for a plain model, and for a file that is no glTF at all. */
export function hasPhysics(bytes: Uint8Array): boolean {
  try {
    return [...extensionsOf(readRoot(bytes))].some(isPhysics);
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

function worldSettings(root: Entry): Params {
  const extras = root.get('extras');
  const settings = isJsonObject(extras.value) ? extras.get(EXTRAS_KEY).get('world').object() : {};
  return Object.fromEntries(Object.entries(settings).filter(([name]) => Object.hasOwn(world.inputs, name)));
}

function noteTheRest({ source: { root }, losses }: Reading, used: ReadonlySet<string>): void {
  if (![...used].some(isPhysics)) losses.add('The file has no physics, so its meshes are only scenery.');
  if (root.get('animations').items().length > 0) losses.add('Animations are left out.');
  if (root.get('cameras').items().length > 0) losses.add('Cameras are left out.');
  if (root.get('scenes').items().length > 1) losses.add('Only the default scene is read.');
  for (const name of used)
    if (!isPhysics(name) && !HARMLESS.includes(name)) losses.add('Such extensions are not read.', name);
}

export async function importGltf(file: SourceFile): Promise<Imported> {
  const source = await Source.open(file);
  const { root } = source;
  const used = extensionsOf(root);
  let spent = 0;
  const reading: Reading = {
    source,
    dialect: dialectOf(root, used),
    tree: readTree(root),
    draft: new RigDraft(),
    losses: new Losses(),
    spend(points) {
      if ((spent += points) <= MOST_POINTS) return;
      throw new Refusal(
        'The colliders come to more than a million points and triangles, or 5,000 hulls. Simplify them.',
      );
    },
  };
  const wardrobe = new Wardrobe(reading);
  const { ownerOf, ground } = addBodies(reading, wardrobe);
  addJoints(reading, ownerOf);
  reading.draft.add('world', 'world', { ...worldSettings(root), ground });
  noteTheRest(reading, used);
  const name = file.name.replace(/\.\w+$/, '');
  const rig = reading.draft.finish({ name, ...(wardrobe.assets.size > 0 && { assets: wardrobe.assets }) });
  return { rig, losses: reading.losses.list() };
}
