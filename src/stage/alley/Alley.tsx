import { useFrame } from '@react-three/fiber';
import { type ReactNode, type RefObject, Suspense, useRef } from 'react';
import type { Group, Material, Mesh } from 'three';
import alleyUrl from '../../../models/alley.glb?url';
import canUrl from '../../../models/can.glb?url';
import dieUrl from '../../../models/die.glb?url';
import dumpsterUrl from '../../../models/dumpster.glb?url';
import raccoonUrl from '../../../models/raccoon.glb?url';
import { HINGE } from '../../physics/measures';
import { useFraming } from '../camera/framing-context';
import { preload, useModel } from '../canvas/assets';
import { useQuality } from '../canvas/quality';
import { AlleyLife } from './AlleyLife';
import type { AlleyProps } from './alley-props';
import { Grate } from './Grate';
import { Lights } from './Lights';
import { Raccoon } from './Raccoon';
import { SlotGlow } from './SlotGlow';
import { SCENERY_TEXTURES, useSceneryMaterials } from './scenery-materials';

/** The backdrop is drawn after the objects in front of it, so that its hidden pixels are not shaded. */
const BACKDROP_ORDER = 1;

/** The dice games' scenery: lights, dumpster, lid, raccoon, alley and, optionally, the can. */
export function Alley({ can, props }: { can: boolean; props: RefObject<AlleyProps> }): ReactNode {
  preload([alleyUrl, dumpsterUrl, raccoonUrl, dieUrl], SCENERY_TEXTURES);
  const alley = useModel(alleyUrl);
  const dumpster = useModel(dumpsterUrl);
  const materials = useSceneryMaterials();
  const body = useRef<Group>(null);
  const { still } = useFraming();
  const lively = useQuality() === 'high' && !still;
  const hinge = useRef<Group>(null);
  const outside = useRef<Mesh>(null);
  useFrame(() => {
    const { dumpsterPose: pose, lidShut } = props.current;
    if (pose) {
      body.current?.position.fromArray(pose.position);
      body.current?.quaternion.fromArray(pose.rotation);
    }
    if (outside.current) outside.current.visible = lidShut > 0 || pose !== undefined;
    if (hinge.current) hinge.current.rotation.z = Math.PI * lidShut;
  });
  return (
    <>
      <color attach="background" args={['#241b38']} />
      <Lights />
      <mesh geometry={alley.ground} material={materials.ground} renderOrder={BACKDROP_ORDER} receiveShadow />
      <mesh geometry={alley.walls} material={materials.walls} renderOrder={BACKDROP_ORDER} receiveShadow />
      <mesh geometry={alley.graffiti} material={materials.graffiti} receiveShadow />
      <mesh geometry={alley.puddle} material={materials.puddle} />
      <mesh geometry={alley.clutter} material={materials.matte} castShadow receiveShadow />
      <Grate geometry={alley.grate} material={materials.matte} props={props} />
      <mesh geometry={alley.bulbs} material={materials.bulbs} />
      <mesh geometry={alley.halos} material={materials.halo} renderOrder={1} />
      <group ref={body} name="dumpster">
        <mesh geometry={dumpster.body} material={materials.enamel} castShadow receiveShadow />
        <group ref={hinge} name="lid" position={[HINGE.x, HINGE.y, 0]}>
          <group position={[-HINGE.x, -HINGE.y, 0]}>
            <mesh geometry={dumpster.lid} material={materials.enamel} castShadow receiveShadow />
            <mesh ref={outside} geometry={dumpster.outside} material={materials.enamel} receiveShadow />
            <mesh geometry={dumpster.mat} material={materials.matte} receiveShadow />
            <mesh name="pane" geometry={dumpster.pane} material={materials.pane} renderOrder={2} />
            <SlotGlow lid={0} geometry={dumpster.glow} props={props} />
          </group>
        </group>
      </group>
      {lively && <AlleyLife />}
      <Raccoon url={raccoonUrl} material={materials.matte} props={props} />
      <Suspense>{can && <Can material={materials.enamel} props={props} />}</Suspense>
    </>
  );
}

function Can({ material, props }: { material: Material; props: RefObject<AlleyProps> }): ReactNode {
  const model = useModel(canUrl);
  return (
    <>
      <mesh name="can" geometry={model.can} material={material} castShadow receiveShadow />
      <SlotGlow lid={1} geometry={model.glow} props={props} />
    </>
  );
}
