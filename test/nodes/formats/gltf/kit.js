// Short ways to write, read and judge glTF files in tests.
import { createRequire } from 'node:module';
import { expect } from 'vitest';
import { importFile } from '../../../../nodes/formats/formats.ts';
import { exportGltf } from '../../../../nodes/formats/gltf/export.ts';

export const RB = 'KHR_physics_rigid_bodies';
export const physics = (fields) => ({ extensions: { [RB]: fields } });

/** `content` is bytes, text or JSON. `companions` maps paths to bytes. */
export function read(content, companions = {}) {
  const text = typeof content === 'string' ? content : undefined;
  const bytes = ArrayBuffer.isView(content) ? content : new TextEncoder().encode(text ?? JSON.stringify(content));
  return importFile({ name: 'test.gltf', bytes, companion: async (path) => companions[path] });
}

export const fileOf = (nodes, { shapes = [{ type: 'box' }], ...lists } = {}, more = {}) => ({
  asset: { version: '2.0' },
  nodes,
  extensions: { KHR_implicit_shapes: { shapes }, [RB]: lists },
  ...more,
});

/** The exported JSON, with no `extras` anywhere. */
export async function written(rig) {
  const { bytes, losses } = await exportGltf(rig, 'gltf');
  const json = JSON.parse(new TextDecoder().decode(bytes), (key, value) => (key === 'extras' ? undefined : value));
  return { json, losses };
}

export async function expectValid(bytes) {
  const require = createRequire(`${process.cwd()}/`);
  const validator = require('gltf-validator');
  const { issues } = await validator.validateBytes(bytes, { maxIssues: 0 });
  expect(issues.messages.filter(({ severity }) => severity < 2)).toEqual([]);
}

export const paramsOf = (rig, id) => rig.nodes.find((node) => node.id === id).params;
