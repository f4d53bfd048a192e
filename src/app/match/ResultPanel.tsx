import { type ReactNode, useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import type { Outcome } from '../../match/rules';
import type { SeatSetup } from '../../match/seat';
import { inSentence, listOfNames } from '../../presentation/names';
import { PlayerName, seatStyle } from '../../ui/PlayerName';
import { STICKER_NAME, Sticker, timeLeft } from '../../ui/Sticker';
import { useSettings } from '../../ui/use-settings';
import type { MenuItem } from '../menus/Title';
import { score, scoreKey } from './score';

interface ResultPanelProps {
  seats: readonly SeatSetup[];
  outcome: Outcome;
  summary: ReactNode;
  /** The first is the main one. */
  actions: MenuItem[];
  children: ReactNode;
}

export function headline(seats: readonly SeatSetup[], { winners }: Outcome): string {
  const names = listOfNames(winners.map((seat) => inSentence(seats[seat].name)));
  return winners.length > 1 ? `${names} share the win!` : `${names} wins!`;
}

export function ResultPanel({ seats, outcome, summary, actions, children }: ResultPanelProps): ReactNode {
  const wins = useStore(score);
  const loser = outcome.loser === undefined ? undefined : seats[outcome.loser];
  const sticker = useSettings().stickers.find((worn) => worn.name === loser?.name);
  const heading = useRef<HTMLHeadingElement>(null);
  // The heading gets the focus. On Rematch, a last press of Space meant for the game would start another.
  useEffect(() => heading.current?.focus(), []);
  return (
    <section className="result" aria-label="Result" style={seatStyle(seats[outcome.winners[0]].colour)}>
      <h2 ref={heading} tabIndex={-1}>
        {headline(seats, outcome)}
      </h2>
      {summary}
      <div className="result-actions">
        {actions.map(({ label, run }, index) => (
          <button key={label} type="button" className={index === 0 ? 'primary' : undefined} onClick={run}>
            {label}
          </button>
        ))}
      </div>
      {loser && sticker && (
        <p className="loser">
          <Sticker since={sticker.since} />
          <span>
            {inSentence(loser.name)} wears the {STICKER_NAME}: {timeLeft(sticker.since, Date.now())}.
          </span>
        </p>
      )}
      <h3>The evening's score</h3>
      <ul className="score">
        {seats.map((seat) => (
          <li key={seat.colour}>
            <PlayerName {...seat} />
            <b>{wins.get(scoreKey(seat)) ?? 0}</b>
          </li>
        ))}
      </ul>
      {children}
    </section>
  );
}
