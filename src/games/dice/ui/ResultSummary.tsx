import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { countOf } from '../../../presentation/names';
import { PlayerName } from '../../../ui/PlayerName';
import { whyWon } from '../model/captions';
import { notesOf } from '../model/notes';
import type { DicePresenter } from '../presenter/dice-presenter';
import type { VolleyPresenter } from '../presenter/race/volley-presenter';

export function WhyWon({ presenter }: { presenter: DicePresenter }): ReactNode {
  const view = useStore(presenter.hud, (hud) => hud.view);
  return view.winners && <p className="why-won">{whyWon(view, presenter.names)}</p>;
}

/** Why the winner won, how the last volley went for the people here, and at the rising pace their scores. */
export function RaceSummary({ presenter }: { presenter: VolleyPresenter }): ReactNode {
  const { session, options } = presenter;
  const { view, seats } = useStore(presenter.hud);
  return (
    <>
      <WhyWon presenter={presenter} />
      {session.seats.map((seat) => {
        const { points, cleanPlays, bestStreak, shutOuts } = view.scores[seat];
        const last = notesOf(seats[seat], presenter.names).map(({ full }) => full);
        return (
          <div key={seat} className="own-result">
            {session.seats.length > 1 && <PlayerName {...session.setup.seats[seat]} />}
            {last.length > 0 && <small>Your last volley: {last.join(' ')}</small>}
            {options.pace === 'rising' && (
              <p>
                <b>{points.toLocaleString('en-GB')} points</b>
                <small>
                  {countOf(cleanPlays, 'clean play')} · best streak {bestStreak} ·{' '}
                  {countOf(shutOuts, 'shut-out')}
                </small>
              </p>
            )}
          </div>
        );
      })}
    </>
  );
}
