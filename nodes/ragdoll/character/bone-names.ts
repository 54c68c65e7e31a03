// Matches a skeleton's bones to segments by the names that Mixamo, Unreal, Rigify and VRM give them.
import { asName, inWords, SEGMENTS, type Segment, type SegmentKind } from '../anatomy.ts';

/** The name of a bone, by segment: `{ leftUpperArm: 'mixamorigLeftArm' }`. An empty name means none. */
export type BoneMatch = Readonly<Record<string, string>>;

/** Best first, in lower case with no punctuation. The chest takes the middle of the spine, where the waist bends. */
const NAMES: Readonly<Record<SegmentKind, readonly string[]>> = {
  pelvis: ['hips', 'pelvis', 'hip', 'spine'],
  chest: ['spine002', 'spine1', 'spine02', 'chest', 'spine2', 'spine001', 'spine01', 'spine', 'torso'],
  head: ['head', 'spine006'],
  upperArm: ['upperarm', 'arm'],
  forearm: ['forearm', 'lowerarm', 'elbow'],
  hand: ['hand', 'wrist'],
  thigh: ['thigh', 'upleg', 'upperleg'],
  shin: ['shin', 'calf', 'lowerleg', 'leg', 'knee'],
  foot: ['foot', 'ankle'],
};

const PREFIX = /^(mixamorig\d*|def|jbipc(?=hips|spine|chest|head)|jbip|bip\d+|ccbase)/;

const plain = (name: string): string =>
  name
    .replace(/^.*[:|]/, '')
    .toLowerCase()
    .replace(/[^a-z\d]/g, '')
    .replace(PREFIX, '');

function spellings({ kind, side }: Segment): string[] {
  if (side === 0) return [...NAMES[kind]];
  const marks = side > 0 ? ['left', 'l'] : ['right', 'r'];
  return NAMES[kind].flatMap((name) => marks.flatMap((mark) => [mark + name, name + mark]));
}

/** `bones` lists parents before their children. What `given` names is kept. */
export function matchBones(bones: readonly string[], given: BoneMatch = {}): BoneMatch {
  // A Rigify rig has controls with the usual names, but only its DEF bones move the skin.
  const deforming = bones.filter((name) => name.startsWith('DEF'));
  const pool = deforming.length > 0 ? deforming : bones;
  // Some exporters number every node, as in Hips_01.
  const readings = [plain, (name: string) => plain(name.replace(/_\d+$/, ''))].map((read) => pool.map(read));
  const match: Record<string, string> = {};
  const taken = new Set(Object.values(given));
  for (const segment of SEGMENTS) {
    const found = spellings(segment).flatMap((wanted) =>
      readings.flatMap((names) => pool.filter((bone, i) => names[i] === wanted && !taken.has(bone))),
    );
    const name = asName(segment.id);
    taken.add((match[name] = Object.hasOwn(given, name) ? given[name] : (found[0] ?? '')));
  }
  return match;
}

const listed = (segments: readonly Segment[]): string => segments.map(({ id }) => inWords(id).toLowerCase()).join(', ');

/** Why a ragdoll cannot be made of this match. Hands and feet may be left out. */
export function matchFault(bones: readonly string[], match: BoneMatch): string | undefined {
  const boneOf = ({ id }: Segment): string => match[asName(id)];
  const isOptional = (segment: Segment): boolean => ['hand', 'foot'].includes(segment.kind) && boneOf(segment) === '';
  const missing = SEGMENTS.filter((segment) => !isOptional(segment) && !bones.includes(boneOf(segment)));
  if (missing.length > 0) return `No bone was found for: ${listed(missing)}.`;
  const sharing = SEGMENTS.filter(
    (one) => boneOf(one) && SEGMENTS.some((other) => other !== one && boneOf(other) === boneOf(one)),
  );
  return sharing.length > 0 ? `These share a bone, but each needs its own: ${listed(sharing)}.` : undefined;
}
