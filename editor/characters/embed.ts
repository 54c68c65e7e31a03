// Makes one self-contained asset of a model's files. This module is loaded when the first model is added.
import { toBase64 } from '../../nodes/values/base64.ts';
import { absent, fileNameOf, headerOf, isBinary, isEmbedded } from '../../threejs/models/gltf.ts';

/** The model as base64, with those of `companions` in it that it refers to; and the pictures that it still lacks. */
export async function embed(file: File, companions: readonly File[]): Promise<{ data: string; lacks: string[] }> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const header = headerOf(bytes);
  if (isBinary(bytes)) return { data: toBase64(bytes), lacks: absent(header.images) };
  for (const entry of [...(header.buffers ?? []), ...(header.images ?? [])].filter(({ uri }) => !isEmbedded(uri))) {
    const found = companions.find(({ name }) => name.toLowerCase() === fileNameOf(entry.uri).toLowerCase());
    const type = found?.type || 'application/octet-stream';
    if (found) entry.uri = `data:${type};base64,${toBase64(new Uint8Array(await found.arrayBuffer()))}`;
  }
  return { data: toBase64(new TextEncoder().encode(JSON.stringify(header))), lacks: absent(header.images) };
}
