import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { Confetti } from '../../../ui/Confetti';
import { hudInsets, Viewport } from '../../../ui/Viewport';
import type { DinoPresenter } from '../presenter/presenter';
import type { LensMaker } from '../presenter/projection';
import { Actions } from './Actions';
import { Curtain } from './Curtain';
import { Hand } from './Hand';
import { Plate } from './Plate';
import { Status } from './Status';
import { TableLabels } from './TableLabels';
import { useCardKeys } from './use-card-keys';
import { useChoice } from './use-choice';
import './cards.css';
import './labels.css';
import './panels.css';
import './hud.css';

export function DinoHud({
  presenter,
  makeLens,
}: {
  presenter: DinoPresenter;
  makeLens: LensMaker;
}): ReactNode {
  const { session } = presenter;
  const { seats } = session.setup;
  const shown = useStore(presenter.shown);
  const { banner, curtain, choosing, openHands, front, view } = shown;
  // The insets are measured afresh whenever the window changes size.
  const insets = useStore(hudInsets);
  const lens = useMemo(
    () => makeLens(seats.length, Math.max(1, innerWidth), Math.max(1, innerHeight), insets),
    [makeLens, seats.length, insets],
  );
  const choice = useChoice(presenter, shown);
  const keys = useCardKeys(choice, choosing);
  const playing = session.kind !== 'replay' && view.loser === null && !curtain;
  const parts = { presenter, shown, choice };
  return (
    <>
      <div className="dino-hud" inert={curtain} data-choosing={choosing}>
        {playing && !choosing && (
          // The second click of a double click belongs to the move that the first one made.
          <div
            className="dino-skip"
            aria-hidden="true"
            onMouseDown={({ detail }) => detail < 2 && presenter.skip()}
          />
        )}
        <Status {...parts} />
        <Viewport />
        <TableLabels {...parts} keys={keys} lens={lens} />
        <div className="dino-dock">
          <div className="dino-own">
            {playing && openHands && (
              <button type="button" className="quiet" onClick={() => presenter.setOpenHands(false)}>
                Hide the hands
              </button>
            )}
            <Plate presenter={presenter} shown={shown} seat={front} />
          </div>
          <Hand key={front} {...parts} keys={keys} lens={lens} />
          <div className="dino-actions">{playing && <Actions {...parts} />}</div>
        </div>
        {banner && (
          <div key={banner.title} className={`dino-banner ${banner.kind}`}>
            <strong>{banner.title}</strong>
            {banner.text}
          </div>
        )}
        {banner?.cheers !== undefined && <Confetti colours={[seats[banner.cheers].colour]} />}
      </div>
      {curtain && <Curtain presenter={presenter} shown={shown} />}
    </>
  );
}
