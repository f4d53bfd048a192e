import type { CSSProperties, ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Seat } from '../../../../match/rules';
import { SeatBadge } from '../../../../ui/PlayerName';
import { notesOf } from '../../model/notes';
import type { VolleyPresenter } from '../../presenter/race/volley-presenter';

/** With more people than this at one screen, there is room only for each one's short note. */
const MOST_FULL_NOTES = 2;

/** What happened to the dice of the people at this page. It is written on the lid, under the slots. */
export function OwnNotes({ presenter }: { presenter: VolleyPresenter }): ReactNode {
  const { session } = presenter;
  const { seats, view } = useStore(presenter.hud);
  const { stale } = useStore(presenter.race);
  const strip = useStore(presenter.noteStrip);
  const box = Object.fromEntries(Object.entries(strip ?? {}).map(([side, px]) => [`--${side}`, `${px}px`]));
  const length = session.seats.length > MOST_FULL_NOTES ? 'short' : 'full';
  const linesOf = (seat: Seat): ReactNode =>
    notesOf(seats[seat], presenter.names).map((text) => (
      <p key={text.full} className={`own-note ${text.tone}${stale.includes(seat) ? ' stale' : ''}`}>
        {session.seats.length > 1 && <SeatBadge colour={session.setup.seats[seat].colour} />}
        {text[length]}
      </p>
    ));
  return (
    <div className="own-notes" style={box as CSSProperties} aria-hidden="true">
      {strip && !view.winners && session.seats.map((seat) => <div key={seat}>{linesOf(seat)}</div>)}
    </div>
  );
}
