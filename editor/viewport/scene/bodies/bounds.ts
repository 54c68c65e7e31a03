export * from '../../../../threejs/scene/bodies/bounds.ts';
