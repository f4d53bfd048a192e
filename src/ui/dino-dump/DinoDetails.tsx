import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { cardsLeft } from '../../games/dino-dump/plays';
import type { DinoPresenter } from '../../present/dino-dump/presenter';
import { ordinal } from '../../present/dino-dump/words';
import { countOf } from '../../present/names';
import { PlayerName } from '../common/PlayerName';

/** The order in which the seats went out. */
export function DinoDetails({ presenter }: { presenter: DinoPresenter }): ReactNode {
  const { out, loser, seats } = useStore(presenter.shown, (shown) => shown.view);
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
