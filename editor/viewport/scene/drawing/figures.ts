export * from '../../../../threejs/scene/figures.ts';
