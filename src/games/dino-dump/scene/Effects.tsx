import { useFrame } from '@react-three/fiber';
import { type ReactNode, useRef } from 'react';
import { Color, DoubleSide, type InstancedMesh, MathUtils, type Mesh, Object3D } from 'three';
import { easeIn } from '../../../presentation/tween';
import type { Model } from '../../../stage/canvas/unpack-model';
import { PILE, PIT, spotOf } from '../presenter/measures';
import type { DinoPresenter } from '../presenter/presenter';

const FLAMES = 72;
/** How long one flame lasts, as a share of the whole fire. */
const FLAME_LIFE = 0.3;
const SHADES = ['#ffffff', '#ffb060', '#ff6a40'].map((shade) => new Color(shade).toArray());
const TINTS = new Float32Array(Array.from({ length: FLAMES }, (_, flame) => SHADES[flame % 3]).flat());
/** The share of its time for which the poo falls. For the rest it wobbles. */
const POO_FALL = 0.5;
const POO_SIZE = 1.35;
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

function posePoo(poo: Mesh, presenter: DinoPresenter): void {
  const { view, front } = presenter.hud.getState();
  const progress = presenter.effect('poo');
  poo.visible = view.loser !== null && progress > 0;
  if (view.loser === null) return;
  const { x, z } = spotOf(view.loser, front, view.seats.length);
  const landed = Math.max(0, progress - POO_FALL) / (1 - POO_FALL);
  const squash = 0.45 * Math.sin(landed * 3 * Math.PI) * (1 - landed);
  poo.position.set(x, 0.1 + 16 * (1 - easeIn(Math.min(1, progress / POO_FALL))), z + 0.5);
  poo.scale.set(1 + squash, 1 - squash, 1 + squash).multiplyScalar(POO_SIZE);
}

/** The arrows that show the direction, the fire, and what lands on the loser. */
export function Effects({ presenter, model }: { presenter: DinoPresenter; model: Model }): ReactNode {
  const arrows = useRef<Mesh>(null);
  const flames = useRef<InstancedMesh>(null);
  const poo = useRef<Mesh>(null);
  useFrame(() => {
    arrows.current?.scale.setZ(presenter.effect('direction') || Number.EPSILON);
    if (flames.current) poseFlames(flames.current, presenter.effect('fire'));
    if (poo.current) posePoo(poo.current, presenter);
  });
  return (
    <>
      <mesh ref={arrows} name="direction" geometry={model.arrows} position={[PILE.x, 0.02, PILE.z]}>
        <meshBasicMaterial color="#ffe7b0" side={DoubleSide} toneMapped={false} />
      </mesh>
      <instancedMesh ref={flames} args={[model.flame, undefined, FLAMES]} frustumCulled={false}>
        <instancedBufferAttribute attach="instanceColor" args={[TINTS, 3]} />
        <meshBasicMaterial vertexColors toneMapped={false} />
      </instancedMesh>
      <mesh ref={poo} geometry={model.poo} rotation-x={-0.3} castShadow>
        <meshLambertMaterial vertexColors />
      </mesh>
    </>
  );
}
