// Models that nodes wear. They are looks only: a rig runs the same without them.
import { idSource } from './ids.ts';
import { ownValue } from './json.ts';
import type { Asset, Rig, RigNode } from './rig.ts';

/** The name of the asset that a node wears. A motor's `model` is another thing. */
export function modelOf(node: RigNode): string | undefined {
  const name = ownValue(node.params, 'model');
  return typeof name === 'string' && node.type.toLowerCase() !== 'motor' ? name : undefined;
}

function withAssets(rig: Rig, assets: ReadonlyMap<string, Asset>): Rig {
  const { assets: old, ...rest } = rig;
  return assets.size > 0 ? { ...rest, assets } : old ? rest : rig;
}

const wornIn = (rig: Rig): Set<string | undefined> =>
  new Set([rig, ...(rig.subrigs?.values() ?? [])].flatMap(({ nodes }) => nodes.map(modelOf)));

export const setAsset = (rig: Rig, name: string, asset: Asset): Rig =>
  withAssets(rig, new Map(rig.assets).set(name, asset));

/** An asset with the same data is shared. Otherwise it gets a name like `wanted` that is free. */
export function addAsset(rig: Rig, wanted: string, asset: Asset): { rig: Rig; name: string } {
  const twin = [...(rig.assets ?? [])].find(([, { data }]) => data === asset.data);
  if (twin) return { rig, name: twin[0] };
  const name = idSource(rig.assets?.keys() ?? [])(wanted);
  return { rig: setAsset(rig, name, asset), name };
}

/** Removes the assets that an edit, from `before`, has left without a wearer. */
export function dropCastOffs(rig: Rig, before: Rig): Rig {
  if (!rig.assets) return rig;
  const [wasWorn, isWorn] = [wornIn(before), wornIn(rig)];
  const kept = new Map([...rig.assets].filter(([name]) => isWorn.has(name) || !wasWorn.has(name)));
  return kept.size === rig.assets.size ? rig : withAssets(rig, kept);
}

/** `fragment` with those of `source`'s assets that it wears. */
export function withWornAssets(fragment: Rig, source: Rig): Rig {
  const worn = wornIn(fragment);
  return withAssets(fragment, new Map([...(source.assets ?? [])].filter(([name]) => worn.has(name))));
}

/** Gives `into` the assets of `fragment`, which comes back wearing them by their new names. */
export function adoptAssets(into: Rig, fragment: Rig): [Rig, Rig] {
  if (!fragment.assets) return [into, fragment];
  const names = new Map<string | undefined, string>();
  for (const [wanted, asset] of fragment.assets) {
    const added = addAsset(into, wanted, asset);
    into = added.rig;
    names.set(wanted, added.name);
  }
  const nodes = fragment.nodes.map((node) => {
    const model = names.get(modelOf(node));
    return model === undefined ? node : { ...node, params: { ...node.params, model } };
  });
  return [into, { ...fragment, nodes }];
}
