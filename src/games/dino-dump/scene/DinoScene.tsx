import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import clearingUrl from '../../../../models/dino-clearing.glb?url';
import cardsUrl from '../../../../textures/dino-cards.webp?url';
import stoneUrl from '../../../../textures/dino-stone.webp?url';
import { COLOURS } from '../../../match/colours';
import { CameraRig } from '../../../stage/camera/CameraRig';
import { useFraming } from '../../../stage/camera/framing-context';
import { preload, useModel, useTexture } from '../../../stage/canvas/assets';
import { framingFor } from '../presenter/measures';
import type { DinoPresenter } from '../presenter/presenter';
import { Cards } from './Cards';
import { Clearing } from './Clearing';
import { Effects } from './Effects';
import { Mats } from './Mats';
import { WinnersCrown } from './WinnersCrown';

const BEFORE_DRAWING = -1;

/** Draws what the presenter shows. It decides nothing. */
export function DinoScene({ presenter }: { presenter: DinoPresenter }): ReactNode {
  preload([clearingUrl], [cardsUrl, stoneUrl]);
  const model = useModel(clearingUrl);
  const sheet = useTexture(cardsUrl);
  const stone = useTexture(stoneUrl);
  const invalidate = useThree((state) => state.invalidate);
  const { insets } = useFraming();
  const finale = useStore(presenter.finale);
  const winner = useStore(presenter.hud, ({ view }) => view.out.at(0));
  useEffect(() => {
    invalidate();
    return presenter.onChange(invalidate);
  }, [presenter, invalidate]);
  useFrame(() => presenter.frame() && invalidate(), BEFORE_DRAWING);
  return (
    <>
      {/* The camera never glides, so that the HUD's labels stay lined up with the table. */}
      <CameraRig
        points={finale?.framing ?? framingFor(presenter.session.setup.seats.length)}
        insets={insets}
        still
      />
      <Clearing model={model} stone={stone} />
      <Mats presenter={presenter} />
      {finale && winner !== undefined && (
        <WinnersCrown
          at={finale.winner}
          colour={COLOURS[presenter.session.setup.seats[winner].colour].body}
        />
      )}
      <Cards sprites={presenter.sprites} sheet={sheet} />
      <Effects presenter={presenter} model={model} />
    </>
  );
}
