export * from '../../nodes/scene/blend.ts';
