import { useFrame } from '@react-three/fiber';
import { type ReactNode, useRef } from 'react';
import { Color, DoubleSide, type InstancedMesh, MathUtils, type Mesh, Object3D } from 'three';
import type { Model } from '../../../stage/canvas/unpack-model';
import { PILE, PIT } from '../presenter/measures';
import type { DinoPresenter } from '../presenter/presenter';

const FLAMES = 72;
/** How long one flame lasts, as a share of the whole fire. */
const FLAME_LIFE = 0.3;
const SHADES = ['#ffffff', '#ffb060', '#ff6a40'].map((shade) => new Color(shade).toArray());
const TINTS = new Float32Array(Array.from({ length: FLAMES }, (_, flame) => SHADES[flame % 3]).flat());
const placer = new Object3D();

/** The early flames rise from the pile, and the late ones from the pit. */
function poseFlames(flames: InstancedMesh, progress: number): void {
  flames.visible = progress < 1;
  if (!flames.visible) return;
  for (let flame = 0; flame < FLAMES; flame++) {
    const order = flame / FLAMES;
    const age = MathUtils.clamp((progress - order * (1 - FLAME_LIFE)) / FLAME_LIFE, 0, 1);
    const along = MathUtils.smoothstep(order, 0.4, 0.7);
    const reach = (1 - 0.6 * along) * Math.sqrt((flame * 0.618) % 1);
    const x = MathUtils.lerp(PILE.x, PIT.x, along) + 2.2 * reach * Math.cos(flame * 2.4);
    placer.position.set(x, 0.2 + age * age * 2.4, PILE.z + 1.7 * reach * Math.sin(flame * 2.4));
    placer.rotation.set(-0.35, 0, 0.25 * Math.sin(flame + age * 7));
    placer.scale.setScalar(Math.sin(Math.PI * age ** 0.6) * (0.7 + 0.2 * (flame % 4)));
    placer.updateMatrix();
    flames.setMatrixAt(flame, placer.matrix);
  }
  flames.instanceMatrix.needsUpdate = true;
}

/** The arrows that show the direction, and the fire. */
export function Effects({ presenter, model }: { presenter: DinoPresenter; model: Model }): ReactNode {
  const arrows = useRef<Mesh>(null);
  const flames = useRef<InstancedMesh>(null);
  useFrame(() => {
    arrows.current?.scale.setZ(presenter.effect('direction') || Number.EPSILON);
    if (flames.current) poseFlames(flames.current, presenter.effect('fire'));
  });
  return (
    <>
      <mesh
        ref={arrows}
        name="direction"
        geometry={model.arrows}
        position={[PILE.x, 0.02, PILE.z]}
        castShadow
      >
        <meshLambertMaterial vertexColors side={DoubleSide} />
      </mesh>
      <instancedMesh ref={flames} args={[model.flame, undefined, FLAMES]} frustumCulled={false}>
        <instancedBufferAttribute attach="instanceColor" args={[TINTS, 3]} />
        <meshBasicMaterial vertexColors toneMapped={false} />
      </instancedMesh>
    </>
  );
}
