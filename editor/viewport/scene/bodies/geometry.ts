export * from '../../../../threejs/scene/bodies/geometry.ts';
