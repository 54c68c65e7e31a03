// Finds and reads the meshes that a robot names, each once, among the files that came with it.
import type { Vec3 } from '../../../../engine/math/vector.ts';
import { fitHull } from '../../../building/fit-hull.ts';
import { Refusal } from '../../../file/limits.ts';
import { fileNameOf } from '../../paths.ts';
import type { SourceFile } from '../../format.ts';
import type { Losses } from '../../losses.ts';
import type { Robot } from '../robot.ts';
import { isSolid, type Mesh } from './mesh.ts';
import { readObj } from './obj.ts';
import { readStl } from './stl.ts';

/** Each may need a hull. */
const MOST_USES = 5000;

const READERS = new Map([
  ['stl', readStl],
  ['obj', readObj],
]);

export class LoadedMesh {
  private corners?: readonly Vec3[];

  readonly isSolid: boolean;

  constructor(
    readonly index: number,
    readonly mesh: Mesh,
  ) {
    this.isSolid = isSolid(mesh);
  }

  get hull(): readonly Vec3[] {
    const { points, corners } = this.mesh;
    const pointAt = (i: number): Vec3 => [points[3 * i], points[3 * i + 1], points[3 * i + 2]];
    return (this.corners ??= fitHull([...new Set(corners)].map(pointAt)));
  }
}

/** By the name that the robot gives. Those that could not be read are not in it. */
export type MeshLibrary = ReadonlyMap<string, LoadedMesh>;

/** An address is only ever a path among the given files, whatever its scheme. */
function pathsOf(filename: string): string[] {
  const path = filename.replaceAll('\\', '/').replace(/^[a-z]+:\/\/|\$\(find\s+([^\s)]+)\s*\)/i, '$1');
  try {
    return [...new Set([path, decodeURIComponent(path)])];
  } catch {
    return [path];
  }
}

export async function loadMeshes(robot: Robot, file: SourceFile, losses: Losses): Promise<MeshLibrary> {
  const uses = robot.links
    .flatMap(({ visuals, colliders }) => [...visuals, ...colliders])
    .flatMap(({ geometry }) => (geometry.type === 'file' ? geometry.filename : []));
  if (uses.length > MOST_USES) throw new Refusal(`It uses meshes more than ${MOST_USES.toLocaleString('en')} times.`);
  const library = new Map<string, LoadedMesh>();
  // Many names may lead to one file.
  const byContent = new Map<Uint8Array, LoadedMesh | Refusal>();

  function parse(bytes: Uint8Array, read: (bytes: Uint8Array) => Mesh): LoadedMesh | Refusal {
    try {
      const mesh = read(bytes);
      return mesh.corners.length > 0 ? new LoadedMesh(byContent.size, mesh) : new Refusal('It has no triangles.');
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }

  for (const filename of new Set(uses)) {
    const lose = (cause: string): void => losses.add(cause, fileNameOf(filename));
    const read = READERS.get(filename.slice(filename.lastIndexOf('.') + 1).toLowerCase());
    let bytes: Uint8Array | undefined;
    for (const path of read ? pathsOf(filename) : []) bytes ??= await file.companion(path);
    if (!read) lose('Only STL and OBJ meshes are read, so a plain shape stands in.');
    else if (!bytes)
      lose(
        'The mesh is missing, so a plain shape stands in. Give the folder that holds it: drop it, or convert with --search.',
      );
    else {
      const loaded = byContent.get(bytes) ?? parse(bytes, read);
      byContent.set(bytes, loaded);
      if (loaded instanceof Refusal) lose(`${loaded.message} A plain shape stands in for the mesh.`);
      else library.set(filename, loaded);
      if (read === readObj) losses.add('The materials and textures of OBJ meshes are left out.');
    }
  }
  return library;
}
