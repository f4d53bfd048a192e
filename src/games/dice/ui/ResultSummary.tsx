import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { sentences } from '../../../i18n/format';
import { useLanguage } from '../../../i18n/use-language';
import { PlayerName } from '../../../ui/PlayerName';
import { whyWon } from '../model/captions';
import { notesOf } from '../model/notes';
import { pointsText } from '../model/words';
import type { DicePresenter } from '../presenter/dice-presenter';
import type { VolleyPresenter } from '../presenter/race/volley-presenter';

export function WhyWon({ presenter }: { presenter: DicePresenter }): ReactNode {
  useLanguage();
  const view = useStore(presenter.hud, (hud) => hud.view);
  return view.winners && <p className="summary">{whyWon(view, presenter.names)}</p>;
}

/** How the last volley went for the people here, and at the rising pace their scores. */
export function RaceDetails({ presenter }: { presenter: VolleyPresenter }): ReactNode {
  useLanguage();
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
            <b>{pointsText(points)}</b> ·{' '}
            {t({
              comment: 'After the score: the most right presses in a row',
              message: `longest streak ${bestStreak}`,
            })}
          </p>
        )}
        {last.length > 0 && (
          <small>
            {t({
              comment: 'verdict is one or two whole sentences',
              message: `Your last volley: ${{ verdict: sentences(...last) }}`,
            })}
          </small>
        )}
      </div>
    );
  });
}
