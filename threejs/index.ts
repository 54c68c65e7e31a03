// `rigwright/three`. Whatever is exported here must keep working in every later release.
export { bindRagdoll, fitRagdoll, type RagdollBinding, type RagdollOptions } from './ragdoll.ts';
