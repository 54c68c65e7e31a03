// The edits that dress a ragdoll in a character. All that the run needs of the model is copied into nodes.
import { findNodeType } from '../../nodes/catalog/node-types.ts';
import { ownerOf } from '../../nodes/document/address.ts';
import { dropCastOffs, modelOf, setAsset } from '../../nodes/document/assets.ts';
import { addNode, connect, setParams } from '../../nodes/document/edits.ts';
import { nodeById, wiresInto } from '../../nodes/document/lookup.ts';
import type { Rig, RigNode } from '../../nodes/document/rig.ts';
import type { BoneMatch } from '../../nodes/ragdoll/character/bone-names.ts';
import type { Model } from '../../threejs/models/model.ts';

export const isRagdoll = (node: RigNode | undefined): boolean => findNodeType(node?.type ?? '')?.type === 'ragdoll';

/** Whether it wears a model in one piece. */
export const wearsWhole = (node: RigNode | undefined): boolean =>
  ['body', 'spawn'].includes(findNodeType(node?.type ?? '')?.type ?? '');

/** The clip nodes that are wired to a ragdoll. Those made from a model have the name of their animation as a label. */
export const clipsOf = (rig: Rig, id: string): RigNode[] =>
  wiresInto(rig, id).flatMap(({ from, to }) => (to === `${id}.clips` && nodeById(rig, ownerOf(from))) || []);

/** Gives an asset its bones, and fits anew every ragdoll that wears it, with their clips. */
export function refit(rig: Rig, name: string, model: Model, bones: BoneMatch): Rig {
  const before = rig.assets!.get(name)!;
  rig = setAsset(rig, name, { ...before, bones });
  if (model.misfit(bones)) return rig;
  const { build, fit } = model.character(bones);
  // A model in centimetres, or at some scale of its own, is given a human height.
  const height = fit.height > 0.4 && fit.height < 4 ? Number(fit.height.toFixed(3)) : undefined;
  for (const { id, params } of rig.nodes.filter((node) => isRagdoll(node) && modelOf(node) === name)) {
    rig = setParams(rig, [id], { ...build, height: params.height ?? height });
    for (const { id: clip, label = '' } of clipsOf(rig, id)) {
      if (model.clips.includes(label)) rig = setParams(rig, [clip], model.record(label, bones));
    }
  }
  return rig;
}

/** Switches on one of the model's animations, and off the ragdoll's other clips. With no name, its built-in clip plays. */
export function playClip(rig: Rig, id: string, model: Model, name: string | undefined): Rig {
  const clips = clipsOf(rig, id);
  const isWanted = ({ label }: RigNode): boolean => name !== undefined && label === name;
  rig = setParams(
    rig,
    clips.map((clip) => clip.id),
    (clip) => ({ enabled: isWanted(clip) ? undefined : false }),
  );
  if (name === undefined || clips.some(isWanted)) return rig;
  const { bones } = rig.assets!.get(modelOf(nodeById(rig, id)!)!)!;
  const added = addNode(rig, { type: 'clip', label: name, params: model.record(name, bones) });
  return connect(added.rig, { from: `${added.id}.clip`, to: `${id}.clips` });
}

/** Makes a ragdoll wear the asset `model`, or with none, be the plain adult again. */
export function wear(rig: Rig, id: string, model?: string): Rig {
  const unset = { pivots: undefined, centers: undefined, sizes: undefined, hands: undefined, feet: undefined };
  return dropCastOffs(setParams(rig, [id], { ...unset, model }), rig);
}
