import { toWorldPoint } from '../../../../engine/math/pose.ts';
import { rotate } from '../../../../engine/math/quaternion.ts';
import { X_AXIS, Y_AXIS, type Vec3 } from '../../../../engine/math/vector.ts';
import { bodyInputs } from '../../bodies/body-inputs.ts';
import { poseOf } from '../../bodies/shape-inputs.ts';
import type { ValuesOf } from '../../declaration.ts';
import { choice, flag, group, link, number, vector } from '../../inputs.ts';
import type { Blueprint } from '../blueprint.ts';
import { ALL_BODIES, defineGenerator, JOINT_READINGS } from '../generator.ts';
import {
  COUNT,
  DIMENSION,
  DRIVES,
  eachBodyInputs,
  glueInputs,
  liveNames,
  paramsFor,
  TOTAL_MASS,
} from '../shared-inputs.ts';

const eachBrick = eachBodyInputs('#b5573c');
const FIXED = { timing: 'fixed' } as const;

const inputs = {
  a: link<string>('body', 'Footing', 'The body that its bottom row is joined to. Left empty, it is the world.', {
    timing: 'start',
  }),
  ...glueInputs,
  ...group(
    { section: 'Pose' },
    {
      position: vector('Position', 'Of the middle of its foot.', [0, 0, 0], {
        quantity: 'length',
        timing: 'start',
        space: 'point',
      }),
      rotation: vector('Rotation', 'Euler angles in the order XYZ. Unturned, it runs along x.', [0, 0, 0], {
        quantity: 'angle',
        timing: 'start',
        space: 'rotation',
      }),
    },
  ),
  ...group(
    { section: 'Bricks' },
    {
      columns: number('Columns', 'Its length, in whole bricks.', 6, COUNT),
      rows: number('Rows', 'Its height, in bricks.', 6, COUNT),
      brickSize: vector('Brick size', 'Length, height and depth.', [0.5, 0.25, 0.25], DIMENSION),
      brickMass: number('Brick mass', 'Of one whole brick.', 5, TOTAL_MASS),
      bond: choice(
        'Bond',
        'A running bond shifts every other row by half a brick, and ends it in half bricks.',
        { running: 'Running', stack: 'Stacked' },
        FIXED,
      ),
      joint: choice(
        'Joint',
        'What joins each brick to those that it touches.',
        { weld: 'Weld', ball: 'Ball', none: 'None' },
        FIXED,
      ),
      anchored: flag('Anchored', 'Joins the bottom row to the footing.', true, {
        timing: 'start',
        applies: (values) => values.joint !== 'none',
      }),
    },
  ),
  ...eachBrick,
};

type WallValues = ValuesOf<typeof inputs>;

/** A brick by its ends, counted in bricks from the left of the wall. */
interface Brick {
  readonly id: string;
  readonly left: number;
  readonly right: number;
}

function bricksOf({ columns, bond }: WallValues, row: number): Brick[] {
  const shift = bond === 'running' && row % 2 === 0 ? 0.5 : 0;
  return Array.from({ length: columns + 2 * shift }, (_, i) => ({
    id: `brick-${row}-${i + 1}`,
    left: Math.max(0, i - shift),
    right: Math.min(columns, i + 1 - shift),
  }));
}

/** Up to a tenth lighter or darker, in no pattern that the eye picks out, so that single bricks can be told apart. */
function shade(color: string | null, row: number, column: number): string | null {
  const factor = 0.9 + ((row * row * 7 + column * column * 5 + row * column * 3) % 11) / 50;
  const scaled = (digits: string) => Math.min(255, Math.round(parseInt(digits, 16) * factor));
  return color && color.replace(/\w\w/g, (digits) => scaled(digits).toString(16).padStart(2, '0'));
}

function make(values: WallValues, blueprint: Blueprint): void {
  const { columns, rows, brickSize: size, joint, rotation } = values;
  const pose = poseOf(values);
  const at = (across: number, up: number): Vec3 =>
    toWorldPoint(pose, [(across - columns / 2) * size[0], up * size[1], 0]);
  const [ofBricks, passed] = [paramsFor(bodyInputs, eachBrick, values), liveNames(eachBrick)];
  let joints = 0;
  const join = (a: Brick | undefined, b: Brick, anchor: Vec3, axis: Vec3): void => {
    if (joint === 'none') return;
    const id = `joint-${++joints}`;
    blueprint.add(id, joint, { anchor, axis: joint === 'ball' ? rotate(pose.quaternion, axis) : undefined });
    if (a) blueprint.wire(`${a.id}.body`, `${id}.a`);
    else blueprint.pass('a', `${id}.a`);
    blueprint.wire(`${b.id}.body`, `${id}.b`);
    blueprint.passAll(DRIVES, id);
  };

  let below: Brick[] = [];
  for (let row = 1; row <= rows; row++) {
    const bricks = bricksOf(values, row);
    bricks.forEach((brick, i) => {
      const { id, left, right } = brick;
      blueprint.add(id, 'body', {
        size: [size[0] * (right - left), size[1], size[2]],
        mass: values.brickMass * (right - left),
        position: at((left + right) / 2, row - 0.5),
        rotation: rotation.some(Boolean) ? rotation : undefined,
        ...ofBricks,
        color: shade(values.color, row, i),
      });
      blueprint.passAll(passed, id);
      blueprint.expose('bodies', `${id}.body`);
      if (i > 0) join(bricks[i - 1], brick, at(left, row - 0.5), X_AXIS);
      if (row === 1 && values.anchored) join(undefined, brick, at((left + right) / 2, 0), Y_AXIS);
      for (const under of below.slice(Math.max(0, i - 1), i + 2)) {
        const [from, to] = [Math.max(left, under.left), Math.min(right, under.right)];
        if (to > from) join(under, brick, at((from + to) / 2, row - 1), Y_AXIS);
      }
    });
    below = bricks;
  }
}

export const wall = defineGenerator({
  type: 'wall',
  title: 'Brick wall',
  help: 'Rows of bricks, each welded to its neighbours. It makes brick-ROW-COLUMN, counted from the bottom left, and joint-1, joint-2…',
  aliases: ['bricks', 'masonry', 'stack', 'destructible', 'generator'],
  inputs,
  outputs: { bodies: ALL_BODIES, ...JOINT_READINGS },
  card: { values: ['columns', 'rows', 'joint'], reading: 'breaks' },
  size({ columns, rows, bond, joint }) {
    const bodies = columns * rows + (bond === 'running' ? Math.floor(rows / 2) : 0);
    return { bodies, nodes: joint === 'none' ? bodies : 4 * bodies };
  },
  make,
});
