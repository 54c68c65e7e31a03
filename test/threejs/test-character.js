// A skinned humanoid in a T pose, 1.8 m tall, with a bone tree and names like those of four common tools.
import {
  AnimationClip,
  Bone,
  BoxGeometry,
  Euler,
  Float32BufferAttribute,
  Group,
  MeshStandardMaterial,
  Quaternion,
  QuaternionKeyframeTrack,
  Skeleton,
  SkinnedMesh,
  Uint16BufferAttribute,
  Vector3,
  VectorKeyframeTrack,
} from 'three';
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

/** Role, parent, where it starts, and the middle and edges of its flesh. Limbs are given for the left. */
const TRUNK = [
  ['hips', null, [0, 1, 0], [0, 0.98, 0], [0.32, 0.2, 0.2]],
  ['spine', 'hips', [0, 1.08, 0], [0, 1.12, 0], [0.28, 0.12, 0.18]],
  ['chest', 'spine', [0, 1.18, 0], [0, 1.25, 0], [0.3, 0.16, 0.2]],
  ['upperChest', 'chest', [0, 1.32, 0], [0, 1.41, 0], [0.32, 0.18, 0.22]],
  ['neck', 'upperChest', [0, 1.5, 0], [0, 1.53, 0], [0.09, 0.09, 0.09]],
  ['head', 'neck', [0, 1.57, 0], [0, 1.685, 0.02], [0.18, 0.23, 0.21]],
];
const LIMBS = [
  ['collar', 'upperChest', [0.05, 1.45, 0]],
  ['arm', 'collar', [0.2, 1.45, 0], [0.34, 1.45, 0], [0.32, 0.1, 0.1]],
  ['forearm', 'arm', [0.5, 1.45, 0], [0.63, 1.45, 0], [0.26, 0.08, 0.08]],
  ['hand', 'forearm', [0.76, 1.45, 0], [0.81, 1.45, 0], [0.1, 0.03, 0.09]],
  ['finger', 'hand', [0.86, 1.45, 0], [0.9, 1.45, 0], [0.08, 0.02, 0.08]],
  ['thigh', 'hips', [0.1, 0.94, 0], [0.1, 0.73, 0], [0.15, 0.42, 0.15]],
  ['shin', 'thigh', [0.1, 0.52, 0], [0.1, 0.3, 0], [0.11, 0.44, 0.11]],
  ['foot', 'shin', [0.1, 0.08, 0], [0.1, 0.04, 0.06], [0.1, 0.08, 0.26]],
];

const namer = (words, ofTrunk, ofLimb) => (row, side) =>
  side ? ofLimb(words.split(' ')[row], side) : ofTrunk(words.split(' ')[row]);

export const NAMINGS = {
  mixamo: namer(
    'Hips Spine Spine1 Spine2 Neck Head Shoulder Arm ForeArm Hand HandIndex1 UpLeg Leg Foot',
    (word) => `mixamorig${word}`,
    (word, side) => `mixamorig${side}${word}`,
  ),
  unreal: namer(
    'pelvis spine_01 spine_02 spine_03 neck_01 head clavicle upperarm lowerarm hand index_01 thigh calf foot',
    (word) => word,
    (word, side) => `${word}_${side[0].toLowerCase()}`,
  ),
  rigify: namer(
    'spine spine001 spine002 spine003 spine004 spine006 shoulder upper_arm forearm hand f_index01 thigh shin foot',
    (word) => `DEF-${word}`,
    (word, side) => `DEF-${word}${side[0]}`,
  ),
  vrm: namer(
    'Hips Spine Chest UpperChest Neck Head Shoulder UpperArm LowerArm Hand Index1 UpperLeg LowerLeg Foot',
    (word) => `J_Bip_C_${word}`,
    (word, side) => `J_Bip_${side[0]}_${word}`,
  ),
};

/** Walks 1.5 m in a second, twisting its spine and forearms and curling its fingers as no ragdoll can. */
function march(bones, rolls, unit) {
  const times = Array.from({ length: 25 }, (_, i) => i / 24);
  const turning = (role, parent, anglesAt) => {
    const keys = times.flatMap((time) => {
      const turn = new Quaternion().setFromEuler(
        new Euler(...anglesAt(Math.sin(2 * Math.PI * time), Math.cos(2 * Math.PI * time))),
      );
      return rolls[parent].clone().invert().multiply(turn).multiply(rolls[role]).toArray();
    });
    return new QuaternionKeyframeTrack(`${bones[role].name}.quaternion`, times, keys);
  };
  const limbs = Object.entries({ Left: 1, Right: -1 }).flatMap(([side, sign]) => [
    turning(`arm${side}`, `collar${side}`, (sine) => [0.5 * sign * sine, 0, -1.3 * sign]),
    turning(`forearm${side}`, `arm${side}`, (sine) => [0, -sign * (0.7 - 0.3 * sign * sine), 0]),
    turning(`hand${side}`, `forearm${side}`, (sine) => [0.4 * sine, 0, 0]),
    turning(`finger${side}`, `hand${side}`, (sine) => [0, 0, -sign * (0.6 + 0.5 * sine)]),
    turning(`thigh${side}`, 'hips', (sine) => [-0.1 - 0.4 * sign * sine, 0, 0]),
    turning(`shin${side}`, `thigh${side}`, (_, cosine) => [0.5 + 0.4 * sign * cosine, 0, 0]),
  ]);
  return new AnimationClip('March', 1, [
    new VectorKeyframeTrack(
      `${bones.hips.name}.position`,
      [0, 1],
      [0, 1.04, 0, 0, 1.04, 1.5].map((part) => part * unit),
    ),
    turning('spine', 'hips', (sine) => [0.04, 0.08 * sine, 0]),
    turning('upperChest', 'chest', (sine) => [0.05, 0.08 * sine, 0]),
    ...limbs,
  ]);
}

/** `unit` is how many of the bones' units make a metre. Every bone's axes are askew, since no two tools agree on them. */
export function makeCharacter(naming = NAMINGS.mixamo, unit = 100) {
  const [model, armature] = [new Group(), new Group()];
  armature.scale.setScalar(1 / unit);
  model.add(armature);
  const [bones, rolls, flesh] = [{}, {}, []];
  const rows = [
    ...TRUNK.map((row, i) => [row, i, '']),
    ...['Left', 'Right'].flatMap((side) => LIMBS.map((row, i) => [row, TRUNK.length + i, side])),
  ];
  rows.forEach(([[role, parent, start, middle, edges], row, side], index) => {
    const mirrored = ([x, y, z]) => [side === 'Right' ? -x : x, y, z];
    const bone = (bones[role + side] = Object.assign(new Bone(), { name: naming(row, side) }));
    rolls[role + side] = new Quaternion().setFromEuler(new Euler(index, 2 * index, 0.5 * index));
    bone.position.fromArray(mirrored(start)).multiplyScalar(unit);
    bone.quaternion.copy(rolls[role + side]);
    armature.add(bone);
    (bones[parent + side] ?? bones[parent])?.attach(bone);
    if (!edges) return;
    const box = new BoxGeometry(...edges, 2, 2, 2).translate(...mirrored(middle));
    const each = (values) => Array.from({ length: box.attributes.position.count }, () => values).flat();
    box.setAttribute('skinIndex', new Uint16BufferAttribute(each([index, 0, 0, 0]), 4));
    flesh.push(box.setAttribute('skinWeight', new Float32BufferAttribute(each([1, 0, 0, 0]), 4)));
  });
  const mesh = new SkinnedMesh(mergeGeometries(flesh), new MeshStandardMaterial({ color: 0x2fa84f }));
  model.add(mesh).updateMatrixWorld(true);
  mesh.bind(new Skeleton(Object.values(bones)));
  return { model, mesh, bones, clip: march(bones, rolls, unit) };
}

export const whereIs = (bone) => bone.getWorldPosition(new Vector3());

/** As the bytes of a .glb, or the JSON of a .gltf. */
export async function exportModel({ model, clip }, binary = true) {
  // The exporter reads its own output back through a FileReader, which Node lacks.
  globalThis.FileReader ??= class {
    async readAsArrayBuffer(blob) {
      this.result = await blob.arrayBuffer();
      this.onloadend();
    }
    async readAsDataURL(blob) {
      this.result = `data:application/octet-stream;base64,${Buffer.from(await blob.arrayBuffer()).toString('base64')}`;
      this.onloadend();
    }
  };
  const exported = await new GLTFExporter().parseAsync(model, { binary, animations: clip ? [clip] : [] });
  return binary ? Buffer.from(exported) : exported;
}
