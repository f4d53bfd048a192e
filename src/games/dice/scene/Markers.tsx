import { useFrame } from '@react-three/fiber';
import { type ReactNode, useMemo } from 'react';
import {
  CircleGeometry,
  Color,
  InstancedMesh,
  MeshBasicMaterial,
  Object3D,
  RingGeometry,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { COLOURS } from '../../../match/colours';
import { onlookers } from '../../../match/session';
import { TRAY } from '../../../physics/measures';
import { PITCH } from '../../../stage/camera/framing';
import { useDisposable } from '../../../stage/canvas/assets';
import type { DicePresenter } from '../presenter/dice-presenter';

const SEATS = 6;
/** From the middle of the die to the middle of the arrow. */
const ARROW_OFFSET = 1.3;
const placing = new Object3D();
const paint = new Color();
const toEye = new Vector3();

/** Both face the camera, and are drawn over everything, so that no other die can hide them. */
function createMarkers(
  pitch: number,
): Record<'outlines' | 'arrows', InstancedMesh> & Record<string, { dispose(): void }> {
  const material = new MeshBasicMaterial({ toneMapped: false, depthTest: false, transparent: true });
  const triangle = (radius: number): CircleGeometry =>
    new CircleGeometry(radius, 3, -Math.PI / 2).translate(0, ARROW_OFFSET, 0);
  const outline = mergeGeometries([new RingGeometry(0.82, 0.93, 40), triangle(0.5)]).rotateX(-pitch);
  const arrow = triangle(0.32).rotateX(-pitch);
  const [outlines, arrows] = [outline, arrow].map((geometry) => new InstancedMesh(geometry, material, SEATS));
  for (const mesh of [outlines, arrows]) mesh.setColorAt(0, paint);
  return { outlines, arrows, outline, arrow, material };
}

interface MarkersProps {
  presenter: DicePresenter;
  marked(seat: number): boolean;
  pitch?: number;
}

/** Marks the die of each person at this page with a white ring and an arrow, so that they can find it. */
export function Markers({ presenter, marked, pitch = PITCH }: MarkersProps): ReactNode {
  const { outlines, arrows } = useDisposable(useMemo(() => createMarkers(pitch), [pitch]));
  useFrame(() => {
    const { session } = presenter;
    let count = 0;
    for (const seat of onlookers(session)) {
      const die = presenter.inPlay(seat);
      if (!die || !marked(seat)) continue;
      placing.position.fromArray(die.position);
      // By the far wall, an arrow above the die would be under the table's message.
      const isFar = die.onLid && die.position[2] < TRAY.minZ + 2;
      placing.setRotationFromAxisAngle(toEye.set(0, Math.sin(pitch), Math.cos(pitch)), isFar ? Math.PI : 0);
      placing.updateMatrix();
      for (const mesh of [outlines, arrows]) mesh.setMatrixAt(count, placing.matrix);
      outlines.setColorAt(count, paint.setScalar(1));
      arrows.setColorAt(count, paint.set(COLOURS[session.setup.seats[seat].colour].body));
      count += 1;
    }
    for (const mesh of [outlines, arrows]) {
      mesh.count = count;
      mesh.instanceMatrix.needsUpdate = true;
      if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
    }
  });
  return (
    <>
      <primitive object={outlines} frustumCulled={false} renderOrder={4} />
      <primitive object={arrows} frustumCulled={false} renderOrder={5} />
    </>
  );
}
