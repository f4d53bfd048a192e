import { useFrame, useThree } from '@react-three/fiber';
import type { ReactNode } from 'react';
import { Vector3 } from 'three';
import { useStore } from 'zustand';
import type { VolleyPresenter } from '../presenter/race/volley-presenter';
import { DiceScene } from './DiceScene';
import { Markers } from './Markers';

import { volleyPointer } from './pointer';
import { LID_ZOOM, lidFraming, NOTE_STRIP } from './shots';
import { TimerRings } from './TimerRings';

const corner = new Vector3();

/** Tells the HUD where on screen the wall under the slots is, so that it can write the notes there. */
function useNoteStrip({ noteStrip }: VolleyPresenter): void {
  useFrame(({ camera, size }) => {
    const [[left, top], [right, bottom]] = NOTE_STRIP.map((point) => {
      const { x, y } = corner.fromArray(point).project(camera);
      return [((1 + x) * size.width) / 2, ((1 - y) * size.height) / 2].map(Math.round);
    });
    const next = { left, top, width: right - left, height: bottom - top };
    if (JSON.stringify(next) !== JSON.stringify(noteStrip.getState())) noteStrip.setState(next, true);
  });
}

/** The camera holds still on the lid until the match is over, and then draws back to see it shut. */
export function RaceScene({ presenter }: { presenter: VolleyPresenter }): ReactNode {
  const over = useStore(presenter.hud, ({ view }) => view.winners !== null);
  const aspect = useThree(({ size }) => size.width / Math.max(1, size.height));

  useNoteStrip(presenter);

  // The arrow is there to find a die by. Once a paw has the die, it would only be in the way.
  const marked = (seat: number): boolean =>
    presenter.hud.getState().hand?.seat === seat || !presenter.isEngaged(seat);
  return (
    <DiceScene
      presenter={presenter}
      pointer={volleyPointer(presenter)}
      raccoon="race"
      framing={over ? undefined : { points: lidFraming(aspect), zoom: LID_ZOOM }}
    >
      <Markers presenter={presenter} marked={marked} ring={false} />
      <TimerRings presenter={presenter} />
    </DiceScene>
  );
}
