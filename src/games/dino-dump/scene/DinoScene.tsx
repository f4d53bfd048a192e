import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import clearingUrl from '../../../../models/dino-clearing.glb?url';
import cardsUrl from '../../../../textures/dino-cards.webp?url';
import stickerUrl from '../../../../textures/dino-sticker.webp?url';
import stoneUrl from '../../../../textures/dino-stone.webp?url';
import { CameraRig } from '../../../stage/camera/CameraRig';
import { useFraming } from '../../../stage/camera/framing-context';
import { preload, useModel, useTexture } from '../../../stage/canvas/assets';
import { writeCards, writeSticker } from '../presenter/lettering';
import { FINALE_PITCH, framingFor } from '../presenter/measures';
import type { DinoPresenter } from '../presenter/presenter';
import { Award } from './Award';
import { quake } from './award-poses';
import { Cards } from './Cards';
import { Clearing } from './Clearing';
import { Diners } from './Diners';
import { Effects } from './Effects';
import { Mats } from './Mats';
import { useLetteredTexture } from './use-lettered-texture';

const BEFORE_DRAWING = -1;

/** Draws what the presenter shows. It decides nothing. */
export function DinoScene({ presenter }: { presenter: DinoPresenter }): ReactNode {
  preload([clearingUrl], [cardsUrl, stoneUrl, stickerUrl]);
  const model = useModel(clearingUrl);
  const sheet = useLetteredTexture(cardsUrl, writeCards);
  const stone = useTexture(stoneUrl);
  const sticker = useLetteredTexture(stickerUrl, writeSticker);
  const invalidate = useThree((state) => state.invalidate);
  const { insets } = useFraming();
  const finale = useStore(presenter.finale);
  const motion = useRef({ shake: 0 });
  useEffect(() => {
    invalidate();
    return presenter.onChange(invalidate);
  }, [presenter, invalidate]);
  useFrame(() => {
    if (presenter.frame()) invalidate();
    motion.current.shake = quake(presenter.effect('award'));
  }, BEFORE_DRAWING);
  return (
    <>
      {/* The camera never glides, so that the HUD's labels stay lined up with the table. */}
      <CameraRig
        points={finale?.framing ?? framingFor(presenter.session.setup.seats.length)}
        pitch={finale ? FINALE_PITCH : undefined}
        motion={motion}
        insets={insets}
        still
      />
      <Clearing model={model} stone={stone} />
      <Mats presenter={presenter} />
      <Diners presenter={presenter} />
      {finale && <Award {...{ presenter, finale, model, sticker }} />}
      <Cards sprites={presenter.sprites} sheet={sheet} />
      <Effects presenter={presenter} model={model} />
    </>
  );
}
