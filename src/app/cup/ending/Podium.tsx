/** Everyone's figure, on a die of their colour whose front face is their place. */
import { useFrame } from '@react-three/fiber';
import { type ReactNode, useState } from 'react';
import { Quaternion, Vector3 } from 'three';
import type { Cup } from '../../../cup/schema';
import { characterOf } from '../../../match/cast';
import { COLOURS } from '../../../match/colours';
import { FACE_NORMALS } from '../../../physics/measures';
import { shareOf, smooth } from '../../../presentation/tween';
import { corners, type Shot } from '../../../stage/camera/framing';
import { useFraming } from '../../../stage/camera/framing-context';
import { Crown } from '../../../stage/cast/Crown';
import { castUrl, Figure } from '../../../stage/cast/Figure';
import { act, type FigurePose, restingPose } from '../../../stage/cast/figure-pose';
import { DiceMesh } from '../../../stage/dice/DiceMesh';
import type { DrawnDie } from '../../../stage/dice/drawn-die';
import { clock } from '../../services';
import { type Step, stepsOf } from './steps';

const SPACING = 4.3;
/** The dice's front faces line up here, in front of the dumpster. */
const FRONT_Z = 13;
const FIGURE_SCALE = 0.8;
/** The champion, with its crown, at the top of a jump. */
const TOP_Y = 10.6;
/** The last place rises first, and each next one this much later. */
const RISE_SECONDS = 0.45;
/** After this everyone holds their pose, so that a podium which is left on screen draws nothing. A jump ends here. */
const PARTY_SECONDS = 6 * Math.PI;

const sideOf = ({ height }: Step): number => 1.2 + 2.8 * height;

export function podiumShot(cup: Cup): Shot {
  const half = (SPACING * cup.table.length) / 2;
  return {
    points: corners({ min: [-half, 0, FRONT_Z - 2], max: [half, TOP_Y, FRONT_Z] }),
    pitch: 0.26,
    zoom: 1.3,
  };
}

function dieOf(step: Step, grown: number): DrawnDie {
  const side = sideOf(step);
  const toFront = new Quaternion().setFromUnitVectors(
    new Vector3(...FACE_NORMALS[step.place - 1]),
    new Vector3(0, 0, 1),
  );
  return {
    position: [SPACING * step.across, (side * grown) / 2, FRONT_Z - side / 2],
    rotation: toFront.toArray(),
    colour: step.entrant.colour,
    finish: step.entrant.finish,
    scale: side * grown,
  };
}

function poseOf(step: Step, isLast: boolean, grown: number, time: number): FigurePose {
  const [x, y, z] = dieOf(step, grown).position;
  const pose = restingPose();
  Object.assign(pose, { position: [x, 2 * y, z], scale: FIGURE_SCALE * grown, yaw: -0.12 * step.across });
  if (step.place === 1) return act(pose, 'cheer', 1, time);
  return isLast ? act(pose, 'sulk', 0.8) : act(pose, 'laugh', 0.7, time + step.seat);
}

export function Podium({ cup }: { cup: Cup }): ReactNode {
  const steps = stepsOf(cup);
  const { still } = useFraming();
  const [shownAt] = useState(clock.now);
  const seconds = (): number =>
    still ? PARTY_SECONDS : Math.min(PARTY_SECONDS, (clock.now() - shownAt) / 1000);
  const grown = (row: number): number =>
    smooth(shareOf(seconds(), (steps.length - 1 - row) * RISE_SECONDS, RISE_SECONDS));
  useFrame(({ invalidate }) => seconds() < PARTY_SECONDS && invalidate());
  return (
    <>
      <DiceMesh dice={() => steps.map((step, row) => dieOf(step, grown(row)))} capacity={steps.length} />
      {steps.map((step, row) => (
        <Figure
          key={step.entrant.id}
          name={`podium-${row}`}
          url={castUrl(characterOf(step.entrant))}
          pose={() => poseOf(step, row === steps.length - 1, grown(row), seconds())}
          hat={step.place === 1 && <Crown jewels={COLOURS[step.entrant.colour].body} />}
        />
      ))}
    </>
  );
}
