import { looseName } from '../values/names.ts';
import { body } from './bodies/body.ts';
import { part } from './bodies/part.ts';
import type { NodeType } from './declaration.ts';
import { breakage } from './drives/breakage.ts';
import { coneLimit } from './drives/cone-limit.ts';
import { limit } from './drives/limit.ts';
import { motor } from './drives/motor.ts';
import { array } from './generators/types/array.ts';
import { bridge } from './generators/types/bridge.ts';
import { cable } from './generators/types/cable.ts';
import { chain } from './generators/types/chain.ts';
import { character } from './generators/types/character.ts';
import { spawn } from './generators/types/spawn.ts';
import { mirror } from './generators/types/mirror.ts';
import { wall } from './generators/types/wall.ts';
import { weldTouching } from './generators/types/weld-touching.ts';
import { inputPort, outputPort } from './ports.ts';
import { ball } from './joints/types/ball.ts';
import { cartesian } from './joints/types/cartesian.ts';
import { cylindrical } from './joints/types/cylindrical.ts';
import { free } from './joints/types/free.ts';
import { gear } from './joints/types/gear.ts';
import { hinge } from './joints/types/hinge.ts';
import { parallel } from './joints/types/parallel.ts';
import { path } from './joints/types/path.ts';
import { pinSlot } from './joints/types/pin-slot.ts';
import { planar } from './joints/types/planar.ts';
import { pulley } from './joints/types/pulley.ts';
import { rack } from './joints/types/rack.ts';
import { rectangular } from './joints/types/rectangular.ts';
import { rod } from './joints/types/rod.ts';
import { rope } from './joints/types/rope.ts';
import { sixDof } from './joints/types/six-dof.ts';
import { slider } from './joints/types/slider.ts';
import { spring } from './joints/types/spring.ts';
import { universal } from './joints/types/universal.ts';
import { weld } from './joints/types/weld.ts';
import { wheel } from './joints/types/wheel.ts';
import { animator } from './ragdoll/animator.ts';
import { clip } from './ragdoll/clip.ts';
import { ragdoll } from './ragdoll/ragdoll.ts';
import { SIGNAL_TOPICS } from './signals/signal-types.ts';
import { world } from './world.ts';

/** The catalogue, in the order of the palette and the reference page. */
export const NODE_TYPES: readonly NodeType[] = [
  world,
  body,
  part,
  weld,
  hinge,
  slider,
  ball,
  cylindrical,
  universal,
  pinSlot,
  planar,
  rectangular,
  cartesian,
  parallel,
  wheel,
  sixDof,
  free,
  rod,
  rope,
  spring,
  pulley,
  gear,
  rack,
  path,
  limit,
  coneLimit,
  motor,
  breakage,
  ragdoll,
  clip,
  animator,
  chain,
  cable,
  bridge,
  wall,
  array,
  mirror,
  weldTouching,
  character,
  spawn,
  ...Object.values(SIGNAL_TOPICS).flat(),
  inputPort,
  outputPort,
];

const BY_NAME = new Map(NODE_TYPES.flatMap((type) => [type.type, looseName(type.type)].map((name) => [name, type])));

/** Finds a type however its name is capitalised or hyphenated. */
export const findNodeType = (name: string): NodeType | undefined => BY_NAME.get(name) ?? BY_NAME.get(looseName(name));
