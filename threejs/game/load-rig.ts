import { analyze } from '../../nodes/analysis/analyze.ts';
import { problemOn } from '../../nodes/analysis/read-node.ts';
import { modelOf } from '../../nodes/document/assets.ts';
import type { Asset, Rig } from '../../nodes/document/rig.ts';
import { parseRig } from '../../nodes/file/parse.ts';
import type { Problem } from '../../nodes/problem.ts';
import { isDocument } from '../../nodes/public-rig.ts';
import { quote } from '../../nodes/values/names.ts';
import type { Model } from '../models/model.ts';
import { outfitsOf, type Outfit } from '../models/outfits.ts';
import type { LoadedRig, LoadOptions } from './loaded-rig.ts';
import { checkOptions } from './refusals.ts';
import { runRig } from './run-rig.ts';

function textOf(source: string | object): string | ArrayBuffer | Uint8Array {
  if (typeof source === 'string' && /^[^{\n]*\.json(\?.*)?$/i.test(source)) {
    throw new Error(
      `loadRig takes what is in a rig file, but ${quote(source)} is its address. Import the file, or fetch it and pass its text.`,
    );
  }
  if (typeof source === 'string' || source instanceof ArrayBuffer || source instanceof Uint8Array) return source;
  if (Object.getPrototypeOf(source ?? 0) === Object.prototype) return JSON.stringify(source);
  const given = source && typeof source === 'object' ? `a ${source[Symbol.toStringTag as never] ?? 'object'}` : source;
  throw new Error(`loadRig takes the text, the bytes or the parsed JSON of a rig file, but was given ${given}.`);
}

function read(source: string | object): { rig: Rig; problems: Problem[] } {
  if (isDocument(source)) return { rig: source, problems: [] };
  const { rig, problems } = parseRig(textOf(source));
  if (!rig) throw new Error(`The rig could not be loaded. ${problems[0].message}`);
  return { rig, problems };
}

/** Reads the models that are worn. What cannot be drawn is added to `problems`. */
async function dress(rig: Rig, problems: Problem[]): Promise<Outfit[]> {
  const models = new Map<Asset, Model | undefined>();
  const missing = new Set<string>();
  const warn = (node: string, text: string) =>
    problems.push(problemOn(node, 'warning', 'model', `${text} Its shape is drawn instead.`));
  for (const { id, source, status } of analyze(rig).nodes.values()) {
    const name = status === 'running' && modelOf(source);
    if (!name || missing.has(name)) continue;
    const asset = rig.assets?.get(name);
    if (!asset) {
      missing.add(name);
      warn(id, `the model ${quote(name)} is not in the file.`);
    } else if (!models.has(asset)) {
      const { Model } = await import('../models/model.ts');
      const refuse = ({ message }: Error) => void warn(id, `the model ${quote(name)} could not be read. ${message}`);
      models.set(asset, await Model.read(asset.data).catch(refuse));
    }
  }
  const outfits = outfitsOf(rig, (asset) => models.get(asset));
  for (const outfit of outfits) {
    const misfit = 'figure' in outfit && outfit.model.misfit(outfit.asset.bones);
    if (misfit) warn(outfit.id, `its model does not fit. ${misfit}`);
  }
  return outfits;
}

/**
 * Starts a rig, with three.js objects that show it. `source` is the text, the bytes or the parsed JSON of a rig file, or a
 * `Rig`. Rejects when that is no rig at all; otherwise it runs what it can, and reports the rest. It fetches nothing.
 */
export async function loadRig(source: string | object, options: LoadOptions = {}): Promise<LoadedRig> {
  checkOptions('loadRig', options, ['bodies', 'characters', 'maxDelta', 'onProblem']);
  const { rig, problems } = read(source);
  const loaded = runRig(rig, await dress(rig, problems), problems, options);
  const { onProblem = ({ message }) => console.warn(`Rigwright: ${message}`) } = options;
  for (const problem of loaded.problems) onProblem(problem);
  return loaded;
}
