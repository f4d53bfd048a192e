import { useFrame } from '@react-three/fiber';
import { type ReactNode, type RefObject, Suspense, useRef } from 'react';
import type { Group, Material, Mesh } from 'three';
import alleyUrl from '../../../models/alley.glb?url';
import canUrl from '../../../models/can.glb?url';
import dieUrl from '../../../models/die.glb?url';
import dumpsterUrl from '../../../models/dumpster.glb?url';
import { HINGE, TRAY } from '../../physics/measures';
import { useFraming } from '../camera/framing-context';
import { preload, useModel } from '../canvas/assets';
import { useQuality } from '../canvas/quality';
import { AlleyLife } from './AlleyLife';
import type { AlleyProps } from './alley-props';
import { Dust } from './Dust';
import { Grate } from './Grate';
import { Lights } from './Lights';
import { Raccoon } from './Raccoon';
import { SlotGlow } from './SlotGlow';
import { SCENERY_TEXTURES, useSceneryMaterials } from './scenery-materials';

/** The backdrop is drawn after the objects in front of it, so that its hidden pixels are not shaded. */
const BACKDROP_ORDER = 1;

/** From -1 to 1. It dies away within a quarter of a second of a knock, before a die can be read. */
function shudderOf({ knocks = [], time = 0 }: AlleyProps): number {
  let sum = 0;
  for (const { at, strength } of knocks)
    sum += strength * Math.exp(-13 * (time - at)) * Math.sin(65 * (time - at));
  return Math.max(-1, Math.min(1, 1.6 * sum));
}

/** The dice games' scenery: lights, dumpster, lid, raccoon, alley and, optionally, the can. */
export function Alley({ can, props }: { can: boolean; props: RefObject<AlleyProps> }): ReactNode {
  preload([alleyUrl, dumpsterUrl, dieUrl], SCENERY_TEXTURES);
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
    const shudder = shudderOf(props.current);
    hinge.current?.rotation.set(0, 0, Math.PI * lidShut - 0.004 * Math.abs(shudder));
    hinge.current?.position.setZ(0.03 * shudder);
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
            <mesh geometry={dumpster.mat} material={materials.lidFloor} receiveShadow />
            <mesh name="pane" geometry={dumpster.pane} material={materials.pane} renderOrder={2} />
            <SlotGlow lid={0} props={props} />
          </group>
        </group>
      </group>
      {lively && <AlleyLife />}
      <Dust floorY={TRAY.floorY} props={props} />
      <Raccoon props={props} />
      <Suspense>{can && <Can material={materials.enamel} props={props} />}</Suspense>
    </>
  );
}

function Can({ material, props }: { material: Material; props: RefObject<AlleyProps> }): ReactNode {
  const model = useModel(canUrl);
  return (
    <>
      <mesh name="can" geometry={model.can} material={material} castShadow receiveShadow />
      <SlotGlow lid={1} props={props} />
    </>
  );
}
