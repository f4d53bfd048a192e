import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { countOf } from '../../../presentation/names';
import { PlayerName } from '../../../ui/PlayerName';
import type { DinoPresenter } from '../presenter/presenter';
import { cardsLeft } from '../rules/plays';
import { ordinal } from '../text';

/** The order in which the seats went out. */
export function DinoDetails({ presenter }: { presenter: DinoPresenter }): ReactNode {
  const { out, loser, seats } = useStore(presenter.hud, (hud) => hud.view);
  if (loser === null) return null;
  return (
    <>
      <h3>This game</h3>
      <ol className="dino-ranks">
        {[...out, loser].map((seat, rank) => {
          const left = cardsLeft(seats[seat]);
          return (
            <li key={seat}>
              <b className={rank === 0 ? 'dino-place first' : 'dino-place'}>{ordinal(rank + 1)}</b>
              <PlayerName {...presenter.session.setup.seats[seat]} />
              {left > 0 && <small>{countOf(left, 'card')} left</small>}
            </li>
          );
        })}
      </ol>
    </>
  );
}
