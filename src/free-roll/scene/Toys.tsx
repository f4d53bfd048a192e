import { useFrame } from '@react-three/fiber';
import { type ReactNode, type RefObject, useMemo, useRef } from 'react';
import { Color, InstancedMesh, type Mesh, Object3D } from 'three';
import toysUrl from '../../../models/toys.glb?url';
import type { AlleyProps } from '../../stage/alley/alley-props';
import { useSceneryMaterials } from '../../stage/alley/scenery-materials';
import { useDisposable, useModel } from '../../stage/canvas/assets';
import type { DrawnWorld } from '../presenter/drawn-world';
import { BUCKET_TURN } from '../world/measures';

export const TOYS_URL = toysUrl;
const PAPERS = ['#e8473f', '#35c7a8', '#f5892a', '#7a56c9', '#4fb6f0', '#ff7fb5'];
const placed = new Object3D();

/** The bucket on its rope, the tin cans, and the dumpster's back and belly. */
export function Toys({ drawn, alley }: { drawn: DrawnWorld; alley: RefObject<AlleyProps> }): ReactNode {
  const model = useModel(toysUrl);
  const { enamel } = useSceneryMaterials();
  const bucket = useRef<Mesh>(null);
  const handle = useRef<Mesh>(null);
  const back = useRef<Mesh>(null);
  const { tins, papers } = useDisposable(
    useMemo(() => {
      const [tins, papers] = [model.tin, model.tinPaper].map(
        (part) => new InstancedMesh(part, enamel, PAPERS.length),
      );
      for (const [index, colour] of PAPERS.entries()) papers.setColorAt(index, new Color(colour));
      return { tins, papers };
    }, [model, enamel]),
  );

  useFrame(() => {
    const { dumpsterPose } = alley.current;
    if (!bucket.current || !handle.current || !back.current || !dumpsterPose) return;
    back.current.position.fromArray(dumpsterPose.position);
    back.current.quaternion.fromArray(dumpsterPose.rotation);
    bucket.current.visible = handle.current.visible = drawn.bucket !== null;
    if (drawn.bucket) {
      handle.current.position.copy(bucket.current.position.fromArray(drawn.bucket.position));
      bucket.current.quaternion.fromArray(drawn.bucket.rotation);
    }
    for (const mesh of [tins, papers]) {
      mesh.count = drawn.tins.length;
      for (const [index, { position, rotation }] of drawn.tins.entries()) {
        placed.position.fromArray(position);
        placed.quaternion.fromArray(rotation);
        placed.updateMatrix();
        mesh.setMatrixAt(index, placed.matrix);
      }
      mesh.instanceMatrix.needsUpdate = true;
    }
  });

  return (
    <>
      <mesh ref={bucket} name="bucket" geometry={model.bucket} material={enamel} castShadow receiveShadow />
      <mesh ref={handle} quaternion={BUCKET_TURN} geometry={model.handle} material={enamel} castShadow />
      <mesh ref={back} geometry={model.dumpsterBack} material={enamel} receiveShadow />
      <primitive object={tins} name="tins" frustumCulled={false} castShadow receiveShadow />
      <primitive object={papers} frustumCulled={false} castShadow receiveShadow />
    </>
  );
}
