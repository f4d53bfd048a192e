import { useThree } from '@react-three/fiber';
import type { ReactNode } from 'react';
import type { VolleyPresenter } from '../presenter/race/volley-presenter';
import { DiceScene } from './DiceScene';
import { FaceStickers, STICKER_KINDS } from './FaceStickers';
import { Markers } from './Markers';
import { volleyPointer } from './pointer';
import { RACE_PITCH, raceShot } from './shots';
import { TimerRings } from './TimerRings';

/** The camera holds still on the lid until the match is over. */
export function RaceScene({ presenter }: { presenter: VolleyPresenter }): ReactNode {
  const aspect = useThree(({ size }) => size.width / Math.max(1, size.height));
  const stickers = STICKER_KINDS.find((kind) => kind === presenter.options.twist);

  // The arrow is there to find a die by. Once a paw has the die, it would only be in the way.
  const marked = (seat: number): boolean =>
    presenter.hud.getState().hand?.seat === seat || !presenter.isEngaged(seat);
  return (
    <DiceScene
      presenter={presenter}
      pointer={volleyPointer(presenter)}
      raccoon="race"
      framing={raceShot(aspect)}
    >
      <Markers presenter={presenter} marked={marked} pitch={RACE_PITCH} />
      {stickers && <FaceStickers presenter={presenter} kind={stickers} />}
      <TimerRings presenter={presenter} />
    </DiceScene>
  );
}
