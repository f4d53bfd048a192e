import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useLanguage } from '../../../i18n/use-language';
import { PlayerName, seatStyle } from '../../../ui/PlayerName';
import { hudInsets } from '../../../ui/Viewport';
import { FINALE_GAP, FINALE_PITCH, MAT } from '../presenter/measures';
import type { DinoPresenter } from '../presenter/presenter';
import type { ProjectionFactory } from '../presenter/projection';

interface FinaleLabelsProps {
  presenter: DinoPresenter;
  createProjection: ProjectionFactory;
}

/** Names the winner and the loser in the last scene. The places say the same to a screen reader. */
export function FinaleLabels({ presenter, createProjection }: FinaleLabelsProps): ReactNode {
  useLanguage();
  const { out, loser } = useStore(presenter.hud, ({ view }) => view);
  const finale = useStore(presenter.finale);
  const insets = useStore(hudInsets);
  if (!finale || loser === null) return null;
  const { toScreen, unitAt } = createProjection(
    finale.framing,
    innerWidth,
    innerHeight,
    insets,
    FINALE_PITCH,
  );
  return (
    <div aria-hidden="true">
      {[
        { seat: loser, ...finale.loser },
        { seat: out[0], ...finale.winner },
      ].map(({ seat, x, z }) => {
        const { name, colour } = presenter.session.setup.seats[seat];
        const { x: left, y: top } = toScreen([x, 0, z + MAT.depth / 2]);
        const maxWidth = unitAt([x, 0, z]) * (FINALE_GAP - 0.3);
        return (
          <p key={seat} className="dino-plate finale" style={{ ...seatStyle(colour), left, top, maxWidth }}>
            <PlayerName name={name} colour={colour} />
          </p>
        );
      })}
    </div>
  );
}
