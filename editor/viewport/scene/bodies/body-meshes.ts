export * from '../../../../threejs/scene/bodies/body-meshes.ts';
