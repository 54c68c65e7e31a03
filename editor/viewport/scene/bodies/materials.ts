export * from '../../../../threejs/scene/bodies/materials.ts';
