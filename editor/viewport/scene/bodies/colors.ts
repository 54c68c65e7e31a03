export * from '../../../../threejs/scene/bodies/colors.ts';
