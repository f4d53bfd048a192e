import { t } from '@lingui/core/macro';
import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { useLanguage } from '../../../i18n/use-language';
import { Confetti } from '../../../ui/Confetti';
import { useKeys } from '../../../ui/use-keys';
import { hudInsets, Viewport } from '../../../ui/Viewport';
import { framingFor } from '../presenter/measures';
import type { DinoPresenter } from '../presenter/presenter';
import type { ProjectionFactory } from '../presenter/projection';
import { Actions } from './Actions';
import { Curtain } from './Curtain';
import { CardPicture } from './cards/CardPicture';
import { Hand } from './cards/Hand';
import { useCardDrag } from './cards/use-card-drag';
import { useCardKeys } from './cards/use-card-keys';
import { useWordsSheet } from './cards/words-sheet';
import { NamePlate } from './NamePlate';
import { Status } from './Status';
import { TableLabels } from './TableLabels';
import { useSelection } from './use-selection';
import './cards/cards.css';
import './labels.css';
import './panels.css';
import './hud.css';
import { hidesHands } from '../model/dino-model';
import { PeekButton } from './PeekButton';

export function DinoHud({
  presenter,
  createProjection,
}: {
  presenter: DinoPresenter;
  createProjection: ProjectionFactory;
}): ReactNode {
  useLanguage(() => presenter.hud.setState({ caption: { text: '' } }));
  useWordsSheet();
  const { session } = presenter;
  const { seats } = session.setup;
  const hud = useStore(presenter.hud);
  const { banner, curtain, choosing, openHands, front, view } = hud;
  // The insets are measured afresh whenever the window changes size.
  const insets = useStore(hudInsets);
  const projection = useMemo(
    () =>
      createProjection(framingFor(seats.length), Math.max(1, innerWidth), Math.max(1, innerHeight), insets),
    [createProjection, seats.length, insets],
  );
  const selection = useSelection(presenter, hud);
  const keys = useCardKeys(selection, choosing);
  const drag = useCardDrag(selection, choosing, projection);
  const playing = session.live && view.loser === null && !curtain;
  const isFinale = useStore(presenter.finale, Boolean);
  useKeys(isFinale && session.live ? { Space: presenter.skip } : {});
  const parts = { presenter, hud, selection };
  return (
    <>
      <div className="dino-hud" inert={curtain} data-choosing={choosing} data-finale={isFinale || undefined}>
        {((playing && !choosing) || (isFinale && session.live)) && (
          // The second click of a double click belongs to the move that the first one made.
          <div
            className="dino-skip"
            aria-hidden="true"
            onMouseDown={({ detail }) => detail < 2 && presenter.skip()}
          />
        )}
        <Status {...parts} />
        <Viewport />
        {!isFinale && <TableLabels {...parts} keys={keys} drag={drag} projection={projection} />}
        <div className="dino-dock">
          <div className="dino-own">
            {playing && openHands && (
              <button type="button" className="quiet" onClick={() => presenter.setOpenHands(false)}>
                {t({ comment: 'Hands of cards.', message: `Hide the hands` })}
              </button>
            )}
            {playing && hud.overlooked && view.seats[front].hand && <PeekButton presenter={presenter} />}
            <NamePlate presenter={presenter} hud={hud} seat={front} />
          </div>
          <Hand key={front} {...parts} keys={keys} drag={drag} projection={projection} />
          <div className="dino-actions">{playing && <Actions {...parts} />}</div>
        </div>
        {drag.dragged && (
          <div className="dino-dragged" style={{ left: drag.dragged.x, top: drag.dragged.y }}>
            {drag.dragged.items.map(({ key, card, place }) => (
              <CardPicture key={key} card={place === 'hand' && hidesHands(hud) ? null : card} />
            ))}
          </div>
        )}
        {banner && (
          <div key={banner.title} className={`dino-banner ${banner.kind}`}>
            <strong>{banner.title}</strong>
            {banner.text}
          </div>
        )}
        {banner?.confettiFor !== undefined && <Confetti colours={[seats[banner.confettiFor].colour]} />}
      </div>
      {curtain && <Curtain presenter={presenter} hud={hud} />}
    </>
  );
}
