import type { ReactNode } from 'react';
import type { Cup } from '../../../cup/schema';
import { corners, type Shot } from '../../../stage/camera/framing';
import { DiceMesh } from '../../../stage/dice/DiceMesh';
import type { DrawnDie } from '../../../stage/dice/drawn-die';
import { stepsOf } from './steps';

export function podiumShot(cup: Cup): Shot {
  const half = 2 * cup.table.length;
  return { points: corners({ min: [-half, 0, 11], max: [half, 8, 13] }), pitch: 0.3 };
}

export function Podium({ cup }: { cup: Cup }): ReactNode {
  const dice = stepsOf(cup).map(
    ({ entrant, across, height }): DrawnDie => ({
      position: [4 * across, 2 * height, 12],
      rotation: [0, 0, 0, 1],
      colour: entrant.colour,
      scale: 4 * height,
    }),
  );
  return <DiceMesh dice={() => dice} capacity={6} />;
}
