// Makes the joint nodes, with their limits and motors.
import { toWorldPose, type Pose } from '../../../../engine/math/pose.ts';
import { fromAxisAngle, fromBasis, IDENTITY } from '../../../../engine/math/quaternion.ts';
import { AXES, scale, ZERO } from '../../../../engine/math/vector.ts';
import { denoised } from '../../../catalog/placement.ts';
import { DEGREE } from '../../../catalog/quantities.ts';
import { frameParams, type Params, type RigDraft } from '../../draft.ts';
import { poseOfTransform } from '../file/transform.ts';
import type { TreeNode } from '../file/tree.ts';
import { IDEAL_DAMPING } from '../names.ts';
import { readRules, type Bound, type Drive, type Rules } from './joint-rules.ts';
import { isPoint, isTurn, nameOfFreedom, shapeOfJoint, type JointShape } from './joint-shape.ts';
import type { Reading } from './reading.ts';

interface Site {
  readonly draft: RigDraft;
  readonly frameA: Pose;
  readonly frameB: Pose;
  readonly add: (type: string, params: Params) => string;
  readonly lose: (cause: string) => void;
}

const inRigUnits = (value: number, freedom: number): number | undefined =>
  Number.isFinite(value) ? value / (isTurn(freedom) ? DEGREE : 1) : undefined;

const rangeParams = ({ min, max, spring, freedoms: [freedom] }: Bound): Params => ({
  min: inRigUnits(min, freedom),
  max: inRigUnits(max, freedom),
  ...spring,
});

function motorParams({ freedom, target, speed, maxForce, ...gains }: Drive): Params {
  const isIdeal = gains.stiffness === 0 && gains.model === 'acceleration' && gains.damping >= IDEAL_DAMPING;
  const common = { speed: inRigUnits(speed, freedom) || undefined, maxForce };
  return isIdeal ? common : { mode: 'spring', target: inRigUnits(target, freedom), ...common, ...gains };
}

function addDistanceJoint(bounds: readonly Bound[], { draft, frameA, frameB, add }: Site): void {
  const ends = { anchorA: denoised(frameA.position), anchorB: denoised(frameB.position) };
  const [only] = bounds;
  if (bounds.length === 1 && !only.spring && (isPoint(only) || only.min <= 0)) {
    add(isPoint(only) ? 'rod' : 'rope', { ...ends, length: only.max });
    return;
  }
  const coil = bounds.find((bound) => bound.spring && isPoint(bound));
  const id = coil ? add('spring', { ...ends, length: coil.max, ...coil.spring }) : add('rod', ends);
  for (const bound of bounds) if (bound !== coil) draft.addDrive('limit', id, rangeParams(bound));
}

/** A lock at a value other than zero moves frame a there. */
function framesOf({ locks, firstAxis }: JointShape, site: Site): Params {
  let { frameA } = site;
  for (const [freedom, value] of [...locks].sort(([one], [other]) => one - other)) {
    const axis = AXES[freedom % 3];
    frameA = isTurn(freedom)
      ? toWorldPose(frameA, { position: ZERO, quaternion: fromAxisAngle(axis, value) })
      : toWorldPose(frameA, { position: scale(axis, value), quaternion: IDENTITY });
  }
  const turn = { position: ZERO, quaternion: fromBasis(AXES[firstAxis], AXES[(firstAxis + 1) % 3]) };
  return frameParams(toWorldPose(frameA, turn), toWorldPose(site.frameB, turn));
}

/** The gains of a springy weld, if the rules only hold all slides and all turns at zero. */
function weldGains({ bounds, drives }: Rules): Params | undefined {
  const [slides, turns] = [false, true].map((turn) =>
    bounds.find(({ freedoms, max }) => freedoms.length === 3 && max === 0 && isTurn(freedoms[0]) === turn),
  );
  if (!slides || !turns || bounds.length > 2 || drives.length > 0) return undefined;
  return { ...slides.spring, angularStiffness: turns.spring?.stiffness, angularDamping: turns.spring?.damping };
}

function addJoint(rules: Rules, site: Site): void {
  const { draft, add, lose } = site;
  const gains = weldGains(rules);
  if (gains) return void add('weld', { ...frameParams(site.frameA, site.frameB), ...gains });

  const shape = shapeOfJoint(rules.bounds, lose);
  const { type, free, firstAxis, ranges, cones, distances, locks } = shape;
  const drives = rules.drives.filter(({ freedom }) => !locks.has(freedom));
  if (drives.length < rules.drives.length) lose('A drive on a locked axis is left out.');
  if (distances.length > 0) addDistanceJoint(distances, site);
  if (distances.length > 0 && locks.size + ranges.length + cones.length + drives.length === 0) return;

  const id = add(type, { ...framesOf(shape, site), ...(type === 'sixDof' && { free }) });
  const on = (freedom: number): Params => ({
    freedom: free.length > 1 ? nameOfFreedom(freedom, firstAxis) : undefined,
  });
  for (const range of ranges) {
    const [freedom] = range.freedoms;
    if (!isPoint(range)) draft.addDrive('limit', id, { ...rangeParams(range), ...on(freedom) });
    else
      draft.addDrive('motor', id, {
        mode: 'spring',
        target: inRigUnits(range.max, freedom),
        ...range.spring,
        ...on(freedom),
      });
  }
  for (const { max, spring } of cones) draft.addDrive('coneLimit', id, { swing: max / DEGREE, ...spring });
  for (const drive of drives) draft.addDrive('motor', id, { ...motorParams(drive), ...on(drive.freedom) });
}

export function addJoints(reading: Reading, ownerOf: ReadonlyMap<TreeNode, string>): void {
  const { dialect, tree, source, draft, losses } = reading;
  const definitions = dialect.joints.items();
  const allRules = definitions.map((definition) => readRules(definition, reading));
  const unused = new Set(definitions);
  for (const node of tree.shown) {
    const joint = dialect.jointOf(node.entry);
    if (!joint.exists) continue;
    if (joint.get('constraints').exists)
      joint.refuse("has the old layout of OMI's joints. Export it with Godot 4.4 or later.");
    const index = joint.get('joint').indexIn(dialect.joints);
    const other = tree.all[joint.get('connectedNode').indexIn(source.root.get('nodes'))];
    unused.delete(definitions[index]);
    // Blender gives every joint's frames the same two names.
    const name = node.name.replace(/^jointSpaceA.*/, '') || definitions[index].get('name').text('');
    const [a, b] = [ownerOf.get(node), ownerOf.get(other)];
    const lose = (cause: string): void => losses.add(cause, name || 'joint');
    if (a !== undefined && a === b) {
      lose('A joint between a body and itself is left out.');
      continue;
    }
    const collide = joint.get('enableCollision').flag();
    const add = (type: string, params: Params): string =>
      draft.addJoint(type, name || type, a, b, { ...params, collide });
    addJoint(allRules[index], {
      draft,
      frameA: poseOfTransform(node.world),
      frameB: poseOfTransform(other.world),
      add,
      lose,
    });
  }
  if (unused.size > 0) losses.add('Joint definitions that no node uses are left out.');
}
