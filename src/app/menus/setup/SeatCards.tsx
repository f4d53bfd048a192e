import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { GAMES } from '../../../games/definitions';
import type { MatchSetup } from '../../../match/record';
import { newBot, type SeatSetup } from '../../../match/seat';
import { DieFace } from '../../../ui/DieFace';
import { Icon } from '../../../ui/Icon';
import { withNewPlayer } from '../seat-players';
import { SeatName } from './SeatName';

export function SeatCards({
  setup,
  onChange,
}: {
  setup: MatchSetup;
  onChange(seats: SeatSetup[]): void;
}): ReactNode {
  const { seats } = setup;
  const { min, max } = GAMES[setup.game].seats;
  const withBot = (): SeatSetup[] => [...seats, newBot(seats)];
  // At a full table, a person takes a bot's seat.
  const personAt = seats.length < max ? seats.length : seats.findIndex((seat) => seat.bot);
  return (
    <div className="seat-cards">
      <ol aria-label={t`Seats`}>
        {[...seats.entries()].map(([index, { colour, bot }]) => (
          <li key={index} className="seat-card">
            <DieFace face={index + 1} colour={colour} />
            {bot && (
              <span className="is-bot" role="img" aria-label={t`Bot`} title={t`Bot`}>
                <Icon name="bot" />
              </span>
            )}
            <SeatName seats={seats} index={index} onChange={onChange} />
            {seats.length > min && (
              <button
                type="button"
                className="round"
                aria-label={t`Remove seat ${{ number: index + 1 }}`}
                onClick={() => onChange(seats.toSpliced(index, 1))}
              >
                <Icon name="close" />
              </button>
            )}
          </li>
        ))}
      </ol>
      <div className="add-seat">
        {personAt >= 0 && (
          <button
            type="button"
            aria-label={t`Add a person`}
            onClick={() => onChange(withNewPlayer(seats.length < max ? withBot() : seats, personAt))}
          >
            <Icon name="add" /> {t`Person`}
          </button>
        )}
        {seats.length < max && (
          <button type="button" aria-label={t`Add a bot`} onClick={() => onChange(withBot())}>
            <Icon name="add" /> {t`Bot`}
          </button>
        )}
      </div>
    </div>
  );
}
