import { useFrame } from '@react-three/fiber';
import { type ReactNode, useRef } from 'react';
import { DoubleSide, type InstancedMesh, type Mesh, Object3D, type Texture } from 'three';
import { COLOURS } from '../../../match/colours';
import type { Model } from '../../../stage/canvas/unpack-model';
import { Crown } from '../../../stage/cast/Crown';
import { Figure } from '../../../stage/cast/Figure';
import type { Finale } from '../presenter/measures';
import type { DinoPresenter } from '../presenter/presenter';
import { loserPose, poseDrop, poseLeg, posePoo, poseSticker, winnerPose } from './award-poses';
import { dinosaurUrl } from './Diners';

const DROPS = 18;
const placer = new Object3D();

interface AwardProps {
  presenter: DinoPresenter;
  finale: Finale;
  model: Model;
  sticker: Texture;
}

/** The last scene: the loser, the winner, and the giant who makes the award. */
export function Award({ presenter, finale, model, sticker }: AwardProps): ReactNode {
  const { out, loser } = presenter.hud.getState().view;
  const [losing, winning] = [loser ?? 0, out[0] ?? 0].map(
    (seat) => presenter.session.setup.seats[seat].colour,
  );
  const legs = [useRef<Mesh>(null), useRef<Mesh>(null)];
  const [poo, badge, drops] = [useRef<Mesh>(null), useRef<Mesh>(null), useRef<InstancedMesh>(null)];
  const now = (): number => presenter.effect('award');
  useFrame(() => {
    for (const [index, { current }] of legs.entries())
      if (current) poseLeg(current, index, finale.loser, now());
    if (poo.current) posePoo(poo.current, now());
    if (badge.current) poseSticker(badge.current, now());
    if (!drops.current) return;
    for (let index = 0; index < DROPS; index++) {
      poseDrop(placer, index, finale.loser, now());
      placer.updateMatrix();
      drops.current.setMatrixAt(index, placer.matrix);
    }
    drops.current.instanceMatrix.needsUpdate = true;
  });
  return (
    <>
      <Figure
        url={dinosaurUrl(losing)}
        name="loser"
        pose={() => loserPose(finale.loser, now())}
        hat={
          <mesh ref={poo} geometry={model.poo} castShadow>
            <meshLambertMaterial vertexColors />
          </mesh>
        }
        badge={
          <mesh ref={badge} name="sticker">
            <circleGeometry args={[1, 48]} />
            <meshBasicMaterial key={sticker.uuid} map={sticker} map-repeat-y={-1} toneMapped={false} />
          </mesh>
        }
      />
      <Figure
        url={dinosaurUrl(winning)}
        name="winner"
        pose={() => winnerPose(finale.winner, now())}
        hat={<Crown jewels={COLOURS[winning].body} />}
      />
      {['left', 'right'].map((side, index) => (
        <mesh key={side} ref={legs[index]} geometry={model.leg} castShadow>
          <meshLambertMaterial vertexColors />
        </mesh>
      ))}
      <mesh geometry={model.skyline}>
        <meshBasicMaterial vertexColors side={DoubleSide} dithering toneMapped={false} />
      </mesh>
      <instancedMesh ref={drops} args={[undefined, undefined, DROPS]} frustumCulled={false}>
        <sphereGeometry args={[1, 10, 8]} />
        <meshLambertMaterial color="#6b3c18" />
      </instancedMesh>
    </>
  );
}
