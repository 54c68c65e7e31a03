export * from '../../../../threejs/scene/bodies/facets.ts';
