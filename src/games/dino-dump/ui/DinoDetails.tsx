import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useLanguage } from '../../../i18n/use-language';
import { PlayerName } from '../../../ui/PlayerName';
import { placeName } from '../../../ui/place';
import type { DinoPresenter } from '../presenter/presenter';
import { cardsLeft } from '../rules/plays';

/** The order in which the seats went out. */
export function DinoDetails({ presenter }: { presenter: DinoPresenter }): ReactNode {
  useLanguage();
  const { out, loser, seats } = useStore(presenter.hud, (hud) => hud.view);
  if (loser === null) return null;
  return (
    <>
      <h3>{t`This game`}</h3>
      <ol className="dino-ranks">
        {[...out, loser].map((seat, rank) => {
          const left = cardsLeft(seats[seat]);
          return (
            <li key={seat}>
              <b className={rank === 0 ? 'dino-place first' : 'dino-place'}>{placeName(rank + 1)}</b>
              <PlayerName {...presenter.session.setup.seats[seat]} />
              {left > 0 && (
                <small>{plural({ count: left }, { one: `# card left`, other: `# cards left` })}</small>
              )}
            </li>
          );
        })}
      </ol>
    </>
  );
}
