import { useFrame } from '@react-three/fiber';
import { type ReactNode, useMemo } from 'react';
import { CircleGeometry, Color, InstancedMesh, MeshBasicMaterial, Object3D, RingGeometry } from 'three';
import { COLOURS } from '../../../match/colours';
import { onlookers } from '../../../match/session';
import { PITCH } from '../../../stage/camera/framing';
import { useDisposable } from '../../../stage/canvas/assets';
import type { DicePresenter } from '../presenter/dice-presenter';

const SEATS = 6;
const placing = new Object3D();
const paint = new Color();

function createMarkers(): Record<'rings' | 'arrows', InstancedMesh> & Record<string, { dispose(): void }> {
  const material = new MeshBasicMaterial({ toneMapped: false });
  const ring = new RingGeometry(0.92, 1.18, 40).rotateX(-Math.PI / 2).translate(0, -0.44, 0);
  const arrow = new CircleGeometry(0.45, 3, -Math.PI / 2).translate(0, 1.35, 0).rotateX(-PITCH);
  const [rings, arrows] = [ring, arrow].map((geometry) => new InstancedMesh(geometry, material, SEATS));
  for (const mesh of [rings, arrows]) mesh.setColorAt(0, paint);
  return { rings, arrows, ring, arrow, material };
}

interface MarkersProps {
  presenter: DicePresenter;
  marked(seat: number): boolean;
  ring?: boolean;
}

/** Marks the die of each person at this page with a ring and an arrow, so that they can find it. */
export function Markers({ presenter, marked, ring = true }: MarkersProps): ReactNode {
  const { rings, arrows } = useDisposable(useMemo(createMarkers, []));
  useFrame(() => {
    const { session } = presenter;
    let count = 0;
    for (const seat of onlookers(session)) {
      const die = presenter.inPlay(seat);
      if (!die || !marked(seat)) continue;
      placing.position.fromArray(die.position);
      placing.updateMatrix();
      paint.set(COLOURS[session.setup.seats[seat].colour].body).offsetHSL(0, 0.2, 0.08);
      for (const mesh of [rings, arrows]) {
        mesh.setMatrixAt(count, placing.matrix);
        mesh.setColorAt(count, paint);
      }
      count += 1;
    }
    for (const mesh of [rings, arrows]) {
      mesh.count = count;
      mesh.instanceMatrix.needsUpdate = true;
      if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
    }
  });
  return (
    <>
      <primitive object={rings} visible={ring} frustumCulled={false} />
      <primitive object={arrows} frustumCulled={false} />
    </>
  );
}
