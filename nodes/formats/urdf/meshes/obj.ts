// Wavefront OBJ: its points and faces.
import { decodeText } from '../../../file/text/decode.ts';
import { Refusal } from '../../../file/limits.ts';
import { linesOf, pointAt, type Mesh } from './mesh.ts';

export function readObj(bytes: Uint8Array): Mesh {
  const [points, corners] = [[] as number[], [] as number[]];
  // A backslash joins two lines.
  const text = decodeText(bytes, () => undefined).replace(/\\\r?\n|#.*/g, ' ');
  for (const [words, line] of linesOf(text)) {
    if (words[0] === 'v') points.push(...pointAt(words, 1, line));
    if (words[0] !== 'f') continue;
    const face = words.slice(1).map((word) => {
      // Points are counted from 1, or back from the last so far. What follows a slash is for textures and normals.
      const given = Number(word.split('/', 1)[0]);
      const index = given < 0 ? points.length / 3 + given : given - 1;
      if (!Number.isInteger(index) || index < 0) throw new Refusal(`Line ${line} has a face that names no vertex.`);
      return index;
    });
    for (let i = 2; i < face.length; i++) corners.push(face[0], face[i - 1], face[i]);
  }
  if (corners.some((index) => 3 * index >= points.length))
    throw new Refusal('A face names a vertex that is not there.');
  return { points, corners };
}
