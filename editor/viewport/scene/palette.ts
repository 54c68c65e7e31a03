export * from '../../../threejs/scene/palette.ts';
