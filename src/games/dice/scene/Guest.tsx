import { useThree } from '@react-three/fiber';
import { type ReactNode, useMemo } from 'react';
import { Vector2 } from 'three';
import { useStore } from 'zustand';
import { characterOf } from '../../../match/cast';
import { COLOURS } from '../../../match/colours';
import { TRAY } from '../../../physics/measures';
import { Crown } from '../../../stage/cast/Crown';
import { castUrl, Figure } from '../../../stage/cast/Figure';
import { act, type FigurePose, restingPose } from '../../../stage/cast/figure-pose';
import { createGaze } from '../../../stage/cast/gaze';
import { rivalSeatIn } from '../presenter/characters';
import type { DicePresenter } from '../presenter/dice-presenter';
import { RIVAL_STAND } from '../presenter/pieces/places';

/** A tall screen shows nothing beside the lid, so there a rival looks over its far edge. */
const BEHIND_THE_LID = { x: TRAY.maxX - 2.2, y: RIVAL_STAND.y, z: -6.3, scale: 0.8, lean: 0.4 };
const BESIDE_THE_TOWER = { x: TRAY.maxX - 1.7, y: TRAY.floorY, z: 0.8, scale: 0.78, lean: 0.1 };

/** An oil drum's radius at each share of its height, with its hoops. */
const DRUM = [
  [1.1, 0],
  [1.1, 0.3],
  [1.2, 0.33],
  [1.1, 0.36],
  [1.1, 0.62],
  [1.2, 0.65],
  [1.1, 0.68],
  [1.1, 0.96],
  [1.2, 0.98],
  [1.16, 1.02],
  [1.04, 1.02],
  [1, 1],
  [0, 1],
].map(([radius, share]) => new Vector2(radius, share * RIVAL_STAND.y));

/** The figure at the table: a rival from start to end, or else the winner in the last scene. */
export function Guest({ presenter, tall }: { presenter: DicePresenter; tall: boolean }): ReactNode {
  const { seats } = presenter.session.setup;
  const winners = useStore(presenter.progress, ({ outcome }) => outcome?.winners);
  const invalidate = useThree((state) => state.invalidate);
  const watch = useMemo(createGaze, []);
  const rival = rivalSeatIn(seats);
  const seat = rival ?? winners?.[0];
  if (seat === undefined) return null;
  const stand = tall ? BEHIND_THE_LID : RIVAL_STAND;

  function pose(seconds: number): FigurePose {
    const { guestActs, time, finale, gaze } = presenter.scenery;
    // A rival leaps from its drum to the tower. A winner who was not seen before drops in.
    const from = rival === undefined ? { ...BESIDE_THE_TOWER, y: 24 } : stand;
    const at = (key: keyof typeof stand): number => from[key] + (BESIDE_THE_TOWER[key] - from[key]) * finale;
    const posed: FigurePose = {
      ...restingPose(),
      position: [at('x'), at('y') + 16 * finale * (1 - finale), at('z')],
      scale: rival === undefined && finale === 0 ? 0 : at('scale'),
      recline: at('lean'),
      yaw: -0.15,
      nod: -0.3 * (1 - finale),
      lendsArm: !tall && presenter.arms[seat as number].visible,
    };
    const attention = 1 - guestActs.apply(posed, time);
    if (winners?.includes(seat as number)) posed.glee += attention;
    else if (presenter.inPlay(seat as number)) act(posed, 'concentrate', 0.7 * attention);
    if (watch(posed, gaze, 0.6 * attention, seconds)) invalidate();
    return posed;
  }

  const isCrowned = seats[seat].bot === 'raccoon' || winners?.includes(seat);
  return (
    <>
      <Figure
        url={castUrl(characterOf(seats[seat]))}
        name="guest"
        pose={pose}
        hat={isCrowned && <Crown jewels={COLOURS[seats[seat].colour].body} />}
      />
      {rival !== undefined && (
        <mesh position={[stand.x, 0, stand.z]} castShadow receiveShadow>
          <latheGeometry args={[DRUM, 28]} />
          <meshLambertMaterial color="#3f7fb8" />
        </mesh>
      )}
    </>
  );
}
