// Reads embedded models. They are looks only, so a mistake here is never more than a warning.
import { isJsonObject } from '../../document/json.ts';
import type { Asset, JsonObject } from '../../document/rig.ts';
import { quote } from '../../values/names.ts';
import { Fields, OBJECT, peek, TEXT, type Form } from '../fields.ts';
import type { Findings } from '../findings.ts';

const BONES: Form<Readonly<Record<string, string>>> = {
  name: 'bones by segment, like { "head": "Head" }',
  read(value) {
    const object = OBJECT.read(value);
    const isNames = object && Object.values(object).every((name) => typeof name === 'string');
    return isNames ? (object as Record<string, string>) : undefined;
  },
};

export function readAssets(object: JsonObject, findings: Findings): Map<string, Asset> {
  const assets = new Map<string, Asset>();
  for (const [name, value] of Object.entries(object)) {
    const path = ['assets', name];
    const data = peek(value, 'data', TEXT)?.replace(/\s/g, '');
    if (!isJsonObject(value) || !data || /[^A-Za-z\d+/=]/.test(data)) {
      const message = `The asset ${quote(name)} has no "data" in base64. A model is embedded, never fetched: drop its file on the editor.`;
      findings.setAside('warning', message, value, path);
      continue;
    }
    const fields = new Fields(value, `the asset ${quote(name)}`, path, findings);
    fields.take('data', TEXT);
    const bones = fields.take('bones', BONES);
    assets.set(name, { ...(bones && { bones }), data, ...fields.rest() });
  }
  return assets;
}
