export * from '../../../../threejs/scene/hardware/gearing.ts';
