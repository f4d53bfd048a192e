import { useThree } from '@react-three/fiber';
import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import type { ColourId } from '../../../match/colours';
import type { Seat } from '../../../match/rules';
import { Figure } from '../../../stage/cast/Figure';
import { act, type FigurePose, restingPose } from '../../../stage/cast/figure-pose';
import { createGaze } from '../../../stage/cast/gaze';
import { DINER, SLAB, spotOf } from '../presenter/measures';
import type { DinoPresenter } from '../presenter/presenter';
import { seatsToMove } from '../rules/plays';

const URLS = import.meta.glob<string>('../../../../models/dinosaurs/*.glb', {
  query: '?url',
  import: 'default',
  eager: true,
});

export function dinosaurUrl(colour: ColourId): string {
  return URLS[`../../../../models/dinosaurs/${colour}.glb`];
}

/** It holds its face up toward the camera. */
const CHIN_UP = 0.5;

function Diner({ presenter, seat }: { presenter: DinoPresenter; seat: Seat }): ReactNode {
  const { seats } = presenter.session.setup;
  const invalidate = useThree((state) => state.invalidate);
  const watch = useMemo(createGaze, []);

  function pose(seconds: number): FigurePose {
    const { view, front } = presenter.hud.getState();
    const { x, z } = spotOf(seat, front, seats.length);
    const posed: FigurePose = {
      ...restingPose(),
      position: [x, z - DINER.behind < -SLAB.depth / 2 ? -DINER.below : 0, z - DINER.behind],
      scale: seat === front ? 0 : DINER.scale,
      sit: 1,
      nod: -CHIN_UP,
    };
    const attention = 1 - presenter.actors[seat].apply(posed, presenter.time());
    const [mover] = seatsToMove(view);
    if (view.out.includes(seat)) posed.glee += attention;
    else posed.reach += attention;
    if (mover === seat) act(posed, 'concentrate', 0.8 * attention);
    const watched = mover === undefined || mover === seat ? undefined : spotOf(mover, front, seats.length);
    const isTurning = watch(posed, watched && [watched.x, 0, z], 0.7 * attention, seconds);
    if (isTurning) invalidate();
    return posed;
  }

  return <Figure url={dinosaurUrl(seats[seat].colour)} name={`diner ${seat}`} pose={pose} />;
}

/** A dinosaur behind each hand but the nearest. Each watches whoever is to play. */
export function Diners({ presenter }: { presenter: DinoPresenter }): ReactNode {
  const isFinale = useStore(presenter.finale, Boolean);
  return (
    <group visible={!isFinale}>
      {presenter.session.setup.seats.map(({ colour }, seat) => (
        <Diner key={colour} presenter={presenter} seat={seat} />
      ))}
    </group>
  );
}
