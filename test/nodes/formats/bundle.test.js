import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { Refusal } from '../../../nodes/file/limits.ts';
import { importableIn, sourceIn } from '../../../nodes/formats/bundle.ts';
import { filesInZip } from '../../../nodes/formats/zip.ts';

/** Each file holds its own path. */
const zipOf = (...paths) =>
  zipSync(Object.fromEntries(paths.map((path) => [path, strToU8(path)])), { mtime: '2020-02-02' });

test('a companion is found by its path, or else by the end of it', async () => {
  const files = filesInZip(
    zipOf('__MACOSX/._a.gltf', 'kit/a.gltf', 'kit/old/b.glb', 'kit/old/a.bin', 'kit/a.bin', 'Loose.PNG'),
  );
  expect(importableIn(files).map(({ path }) => path)).toEqual(['kit/a.gltf', 'kit/old/b.glb']);
  const { companion } = await sourceIn(files, importableIn(files)[0]);
  const found = async (path) => new TextDecoder().decode(await companion(path));
  expect(await found('a.bin')).toBe('kit/a.bin');
  expect(await found('../kit/./old/a.bin')).toBe('kit/old/a.bin');
  expect(await found('pictures/loose.png')).toBe('Loose.PNG');
  expect(await companion('b.bin')).toBeUndefined();
});

test('a zip, and a file with its companions, may come to 50 MB', async () => {
  const zip = Buffer.from(zipSync({ 'a.gltf': strToU8('{}') }, { level: 0 }));
  zip.writeUInt32LE(50_000_001, zip.indexOf('PK\x01\x02') + 24);
  expect(() => filesInZip(zip)).toThrow(/expands to more than 50 MB/);
  const files = ['a.gltf', 'a.bin'].map((path) => ({ path, size: 3e7, read: async () => new Uint8Array() }));
  await expect((await sourceIn(files, files[0])).companion('a.bin')).rejects.toThrow(/50 MB together/);
});

test('a damaged zip is read or refused', () => {
  const zip = zipOf('a.gltf', 'deep/er/a.bin');
  const change = fc.tuple(fc.nat({ max: zip.length - 1 }), fc.nat({ max: 255 }));
  const property = fc.property(fc.array(change, { minLength: 1, maxLength: 4 }), (changes) => {
    const changed = zip.slice();
    for (const [at, byte] of changes) changed[at] = byte;
    try {
      filesInZip(changed);
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});
