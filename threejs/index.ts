// `rigwright/three`. Whatever is exported here must keep working in every later release.
export { loadRig } from './game/load-rig.ts';
export type {
  BindOptions,
  BodyPair,
  BreakEvent,
  ContactEvent,
  KeySource,
  LoadedRig,
  LoadOptions,
  RigCharacter,
  RigControl,
  RigEvents,
} from './game/loaded-rig.ts';
export { bindRagdoll, fitRagdoll, type RagdollBinding, type RagdollOptions } from './characters/ragdoll.ts';
