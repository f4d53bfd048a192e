import { useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { COLOURS } from '../../../match/colours';
import { useDisposable } from '../../../stage/canvas/assets';
import { MAT, spotOf } from '../presenter/measures';
import type { DinoPresenter } from '../presenter/presenter';
import { seatsToMove } from '../rules/plays';
import { roundedRectangle } from './rounded-rectangle';

const TURN_GLOW = '#ffe066';

/** A patch of each seat's colour under its cards, which glows on its turn. */
export function Mats({ presenter }: { presenter: DinoPresenter }): ReactNode {
  const { seats } = presenter.session.setup;
  const front = useStore(presenter.hud, (hud) => hud.front);
  const moving = useStore(presenter.hud, ({ view }) => seatsToMove(view).join());
  const finale = useStore(presenter.finale);
  const loser = useStore(presenter.hud, ({ view }) => view.loser);
  const invalidate = useThree((state) => state.invalidate);
  const shapes = useMemo(
    () => ({
      resting: roundedRectangle(MAT.width, MAT.depth, 0.5, [
        [-0.09, 0.22],
        [-0.07, 0.8],
        [0, 0.8],
        [0.02, 0],
      ]),
      glowing: roundedRectangle(MAT.width, MAT.depth, 0.5, [
        [-0.3, 0.3],
        [-0.09, 0.45],
        [-0.07, 1],
        [0.05, 1],
        [0.08, 0.5],
        [0.55, 0],
      ]),
    }),
    [],
  );
  const { resting, glowing } = useDisposable(shapes);
  useEffect(() => invalidate());
  return seats.map(({ colour }, seat) => {
    if (finale && seat !== loser) return null;
    const { x, z } = spotOf(seat, front, seats.length);
    const active = moving.includes(String(seat));
    return (
      <mesh key={colour} geometry={active ? glowing : resting} position={[x, 0.015, z]}>
        <meshBasicMaterial
          color={active ? TURN_GLOW : COLOURS[colour].body}
          vertexColors
          transparent
          depthWrite={false}
          toneMapped={false}
        />
      </mesh>
    );
  });
}
