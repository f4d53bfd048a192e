import { type ReactNode, useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import type { StoreApi } from 'zustand/vanilla';
import type { Outcome } from '../../match/rules';
import type { SeatSetup } from '../../match/seat';
import { inSentence, listOfNames } from '../../presentation/names';
import { PlayerName, seatStyle } from '../../ui/PlayerName';
import { STICKER_NAME, Sticker, timeLeft, useSticker } from '../../ui/Sticker';
import type { MenuItem } from '../menus/Title';

export interface ScoreProps {
  /** The evening's wins, by seat. */
  score: StoreApi<readonly number[]>;
  onResetScore?(): void;
}

interface ResultPanelProps extends ScoreProps {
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

export function ResultPanel({
  seats,
  outcome,
  summary,
  actions,
  score,
  onResetScore,
  children,
}: ResultPanelProps): ReactNode {
  const wins = useStore(score);
  const loser = outcome.loser === undefined ? undefined : seats[outcome.loser];
  const sticker = useSticker(loser?.player);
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
      <div className="score-head">
        <h3>The evening's score</h3>
        {onResetScore && wins.some(Boolean) && (
          <button type="button" className="quiet" onClick={onResetScore}>
            Reset to zero
          </button>
        )}
      </div>
      <ul className="score">
        {seats.map((seat, index) => (
          <li key={seat.colour}>
            <PlayerName {...seat} />
            <b>{wins[index] ?? 0}</b>
          </li>
        ))}
      </ul>
      {children}
    </section>
  );
}
