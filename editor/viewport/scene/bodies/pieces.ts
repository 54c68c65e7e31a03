export * from '../../../../threejs/scene/bodies/pieces.ts';
