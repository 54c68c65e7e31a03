// Reads glTF with three's loader, from bytes alone. This module is loaded when the first model is.
import { LoadingManager } from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { GLTFLoader, type GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { asName, SEGMENTS } from '../../nodes/ragdoll/anatomy.ts';
import type { BoneMatch } from '../../nodes/ragdoll/character/bone-names.ts';
import { fromBase64 } from '../../nodes/values/base64.ts';

interface Header {
  asset?: { version?: string };
  buffers?: { uri?: string }[];
  images?: { uri?: string }[];
  extensionsRequired?: string[];
  extensions?: {
    VRMC_vrm?: { humanoid?: { humanBones?: Record<string, { node: number }> } };
    VRM?: { humanoid?: { humanBones?: { bone: string; node: number }[] } };
  };
}

/** One white pixel, in the place of any picture that the file does not hold. */
const BLANK = 'data:image/gif;base64,R0lGODlhAQABAIAAAP///wAAACwAAAAAAQABAAACAkQBADs=';
const UNREADABLE = { KHR_draco_mesh_compression: 'Draco compression', KHR_texture_basisu: 'KTX2 textures' };

export const isEmbedded = (uri: string | undefined): boolean => uri === undefined || /^(data|blob):/i.test(uri);
export const isBinary = (bytes: Uint8Array): boolean => new TextDecoder().decode(bytes.subarray(0, 4)) === 'glTF';

export function headerOf(bytes: Uint8Array<ArrayBuffer>): Header {
  let header: Header | undefined;
  try {
    const json = isBinary(bytes) ? bytes.subarray(20, 20 + new DataView(bytes.buffer).getUint32(12, true)) : bytes;
    header = JSON.parse(new TextDecoder().decode(json));
  } catch {
    // The next line says so.
  }
  if (!String(header?.asset?.version).startsWith('2')) throw new Error('It is not a glTF 2 file. Export it as .glb.');
  return header!;
}

export const fileNameOf = (uri = ''): string => uri.replace(/^.*[/\\]/, '').replaceAll('%20', ' ');
export const absent = (entries: Header['buffers'] = []): string[] =>
  entries.flatMap(({ uri }) => (isEmbedded(uri) ? [] : fileNameOf(uri)));

export async function readGltf(data: string): Promise<GLTF> {
  const bytes = fromBase64(data);
  if (!bytes) throw new Error('Its data is not base64. Drop its file on the editor again.');
  const { buffers, extensionsRequired = [] } = headerOf(bytes);
  if (absent(buffers).length > 0) {
    throw new Error(
      `It keeps its mesh in ${absent(buffers).join(', ')}. Drop all of its files together, or export it as one .glb.`,
    );
  }
  const unreadable = Object.entries(UNREADABLE).flatMap(([name, words]) =>
    extensionsRequired.includes(name) ? words : [],
  );
  if (unreadable.length > 0) throw new Error(`It uses ${unreadable.join(' and ')}. Export it without.`);
  const offline = new LoadingManager().setURLModifier((url) => (isEmbedded(url) ? url : BLANK));
  return new GLTFLoader(offline)
    .setMeshoptDecoder(MeshoptDecoder)
    .parseAsync(bytes.buffer, '')
    .catch((error: Error) => Promise.reject(new Error(`It is damaged (${error.message}). Export it again.`)));
}

const VRM_NAMES: Readonly<Record<string, string>> = {
  pelvis: 'hips',
  Forearm: 'LowerArm',
  Thigh: 'UpperLeg',
  Shin: 'LowerLeg',
};

/** A VRM file says which bone is which, whatever they are called. */
export function declaredBones({ parser, scene }: GLTF): BoneMatch {
  const { VRMC_vrm, VRM } = (parser.json as Header).extensions ?? {};
  const older = VRM?.humanoid?.humanBones?.map((entry) => [entry.bone, entry] as const);
  const declared = VRMC_vrm?.humanoid?.humanBones ?? Object.fromEntries(older ?? []);
  const names = new Map<number | undefined, string>();
  scene.traverse((object) => names.set(parser.associations.get(object)?.nodes ?? -1, object.name));
  return Object.fromEntries(
    SEGMENTS.flatMap(({ id }) => {
      const name = names.get(
        declared[asName(id).replace(/pelvis|Forearm|Thigh|Shin/, (part) => VRM_NAMES[part])]?.node,
      );
      return name ? [[asName(id), name]] : [];
    }),
  );
}
