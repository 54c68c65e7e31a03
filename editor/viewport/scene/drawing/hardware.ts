export * from '../../../../threejs/scene/hardware/hardware.ts';
