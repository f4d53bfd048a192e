import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { PlayerName } from '../../../ui/PlayerName';
import { whyWon } from '../model/captions';
import { notesOf } from '../model/notes';
import type { DicePresenter } from '../presenter/dice-presenter';
import type { VolleyPresenter } from '../presenter/race/volley-presenter';
import { formatPoints } from './challenges/best-text';

export function WhyWon({ presenter }: { presenter: DicePresenter }): ReactNode {
  const view = useStore(presenter.hud, (hud) => hud.view);
  return view.winners && <p className="summary">{whyWon(view, presenter.names)}</p>;
}

/** How the last volley went for the people here, and at the rising pace their scores. */
export function RaceDetails({ presenter }: { presenter: VolleyPresenter }): ReactNode {
  const { session } = presenter;
  const { view, seats } = useStore(presenter.hud);
  return session.seats.map((seat) => {
    const { points, bestStreak } = view.scores[seat];
    const last = notesOf(seats[seat], presenter.names).map(({ full }) => full);
    return (
      <div key={seat} className="own-result">
        {session.seats.length > 1 && <PlayerName {...session.setup.seats[seat]} />}
        {view.scored && (
          <p>
            <b>{formatPoints(points)} points</b> · longest streak {bestStreak}
          </p>
        )}
        {last.length > 0 && <small>Your last volley: {last.join(' ')}</small>}
      </div>
    );
  });
}
