/** Joins a figure's parts into one skinned mesh, so that it is one draw call, and moves its bones to a pose. */
import {
  Bone,
  BufferAttribute,
  type BufferGeometry,
  type Material,
  Skeleton,
  SkinnedMesh,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Model } from '../canvas/unpack-model';
import type { FigurePose } from './figure-pose';
import { FACE_PARTS, JOINTS, type PartName } from './skeleton';

export interface Rig {
  mesh: SkinnedMesh;
  /** What is added to this moves with the head. Its origin is the neck. */
  head: Bone;
  /** What is added to this moves with the trunk. Its origin is between the hips. */
  body: Bone;
  pose(pose: FigurePose): void;
  dispose(): void;
}

const PAIRED: PartName[] = ['arm', 'leg', 'brow', 'ear'];
/** A hidden part is shrunk to this. A matrix with no size at all would give its normals no direction. */
const HIDDEN = 1e-4;

/** Makes every vertex follow one bone. */
export function bindTo(geometry: BufferGeometry, bone: number): BufferGeometry {
  const first = (value: number): number[] =>
    Array.from({ length: 4 * geometry.attributes.position.count }, (_, i) => (i % 4 ? 0 : value));
  return geometry
    .setAttribute('skinIndex', new BufferAttribute(new Uint8Array(first(bone)), 4))
    .setAttribute('skinWeight', new BufferAttribute(new Float32Array(first(1)), 4));
}

function onSide(part: BufferGeometry, side: number): BufferGeometry {
  const copy = part.clone().scale(side, 1, 1);
  if (side < 0) copy.index?.array.reverse();
  return copy;
}

/** A part of the face turns about its own middle, and an ear about its root. */
function pivotOf(name: PartName, part: BufferGeometry): Vector3 {
  if (name in JOINTS) return new Vector3(...JOINTS[name as keyof typeof JOINTS]);
  const middle = part.boundingBox?.getCenter(new Vector3()) ?? new Vector3();
  return name === 'ear' ? middle.set(0.7, 5.3, middle.z) : middle;
}

export function createRig(model: Model, material: Material): Rig {
  const bones: Bone[] = [];
  const parts: BufferGeometry[] = [];
  const rest = new Map<Bone, Vector3>();

  /** Returns the part's bone, or for a pair the one on the viewer's left and then the other. */
  function add(name: PartName, parent?: Bone): Bone[] {
    if (!model[name]) return [];
    return (PAIRED.includes(name) ? [-1, 1] : [1]).map((side) => {
      const bone = new Bone();
      bone.position.copy(pivotOf(name, model[name])).x *= side;
      parent?.attach(bone);
      rest.set(bone, bone.position.clone());
      parts.push(bindTo(onSide(model[name], side), bones.push(bone) - 1));
      return bone;
    });
  }

  const [body] = add('body');
  const [[head], [tail], arms, legs] = (['head', 'tail', 'arm', 'leg'] as const).map((name) =>
    add(name, body),
  );
  const [[eyes], [pupils], [shut], [joy], [smile], [frown], [gape], brows, ears] = FACE_PARTS.map((name) =>
    add(name, head),
  );
  const mesh = new SkinnedMesh(mergeGeometries(parts), material).add(body);
  mesh.bind(new Skeleton(bones));
  mesh.frustumCulled = false;
  body.rotation.order = head.rotation.order = 'YXZ';

  const show = (bone: Bone, shown: boolean): Vector3 => bone.scale.setScalar(shown ? 1 : HIDDEN);
  const home = (bone: Bone): Vector3 => bone.position.copy(rest.get(bone) as Vector3);

  function poseFace(pose: FigurePose): void {
    const [isJoyful, isShut, isAgape] = [pose.glee > 0.5, pose.shut > 0.5, pose.gape > 0.25];
    show(eyes, !isJoyful && !isShut).y *= 1 + 0.2 * pose.stare - pose.shut - 0.2 * Math.max(0, pose.scowl);
    show(pupils, !isJoyful && !isShut).y *= 1 - 0.25 * pose.stare - pose.shut;
    home(pupils).x += 0.07 * Math.max(-1, Math.min(1, 2 * pose.look));
    show(joy, isJoyful);
    show(shut, isShut && !isJoyful);
    show(gape, isAgape).y *= Math.min(1.2, pose.gape);
    show(smile, !isAgape && pose.glee > -0.3);
    show(frown, !isAgape && pose.glee <= -0.3);
    brows.forEach((brow, i) => {
      brow.rotation.z = (2 * i - 1) * (0.5 * pose.scowl - 0.1);
      home(brow).y += 0.08 * pose.stare - 0.1 * Math.max(0, pose.scowl);
    });
    for (const [i, ear] of ears.entries()) ear.rotation.z = (1 - 2 * i) * 0.6 * Math.min(1, pose.droop);
  }

  return {
    mesh,
    head,
    body,
    pose(pose) {
      mesh.visible = pose.scale > 0.01;
      if (!mesh.visible) return;
      mesh.position.fromArray(pose.position);
      mesh.rotation.set(-pose.recline, pose.yaw, 0);
      mesh.scale
        .set(1 + 0.5 * pose.squash, 1 - pose.squash, 1 + 0.5 * pose.squash)
        .multiplyScalar(pose.scale);
      // Sitting, its seat is where its feet would be.
      body.position.set(pose.slide, JOINTS.body[1] + pose.hop - 0.65 * Math.max(0, pose.sit), 0);
      body.rotation.set(pose.bend, pose.turn, pose.tilt);
      home(head).y -= pose.shrug;
      head.rotation.set(pose.nod, pose.look, pose.cock);
      tail.rotation.set(0, 0.6 * pose.wag, 0.5 * pose.wag);
      for (const [i, side] of [-1, 1].entries()) {
        arms[i].rotation.set(-pose.reach - side * pose.wave, 0, side * pose.raise);
        // The legs keep their own angle as the trunk bends.
        legs[i].rotation.set(
          -1.15 * pose.sit - 0.5 * pose.bend + side * pose.kick,
          0,
          side * 0.22 * pose.sit,
        );
      }
      show(arms[0], !pose.lendsArm);
      poseFace(pose);
    },
    dispose() {
      mesh.geometry.dispose();
      mesh.skeleton.dispose();
    },
  };
}
