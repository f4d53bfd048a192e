import { plural, t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import type { StoreApi } from 'zustand/vanilla';
import { useLanguage } from '../../i18n/use-language';
import type { Outcome, Seat } from '../../match/rules';
import type { SeatSetup } from '../../match/seat';
import { inSentence } from '../../presentation/names';
import { Dialog } from '../../ui/Dialog';
import { PlayerName, seatStyle } from '../../ui/PlayerName';
import { placeName } from '../../ui/place';
import { timeLeft, useSticker } from '../../ui/Sticker';
import { MenuButton, type MenuItem } from '../menus/Title';
import { placesOf, resultHeadline } from './result-headline';

export interface ScoreProps {
  /** The evening's wins, by seat. */
  score: StoreApi<readonly number[]>;
  onResetScore?(): void;
  /** In a cup, what a place has earned is shown instead of the wins. */
  describePoints?(seat: Seat, setup: SeatSetup, place: number): string;
}

interface ResultPanelProps extends ScoreProps {
  seats: readonly SeatSetup[];
  outcome: Outcome;
  /** The seats of the people who are looking at this screen. */
  here: readonly Seat[];
  /** In place of the usual one. */
  headline?: string;
  summary?: ReactNode;
  /** Goes above the places. */
  lesson?: ReactNode;
  /** At most three, of which the first is the main one. */
  actions: MenuItem[];
  /** These go behind a fourth button. */
  moreActions?: MenuItem[];
  details?: ReactNode;
  /** Fills the space between the headline and the places. */
  children?: ReactNode;
}

function Places({ seats, outcome, here, score, describePoints }: ResultPanelProps): ReactNode {
  const wins = useStore(score);
  const places = placesOf(outcome, seats.length);
  const order = [...seats.keys()].sort((a, b) => places[a] - places[b]);
  return (
    <ol className="places" aria-label={t`Places, and the evening's score`}>
      {order.map((seat) => (
        <li
          key={seat}
          className={here.includes(seat) ? 'mine' : undefined}
          style={seatStyle(seats[seat].colour)}
          data-place={places[seat]}
        >
          <b className="place">{placeName(places[seat])}</b>
          <PlayerName {...seats[seat]} />
          <small className="wins">
            {describePoints?.(seat, seats[seat], places[seat]) ??
              plural({ wins: wins[seat] ?? 0 }, { one: '# win', other: '# wins' })}
          </small>
        </li>
      ))}
    </ol>
  );
}

/** The headline above the scene, and the places and the next step under it. */
export function ResultPanel(props: ResultPanelProps): ReactNode {
  const {
    seats,
    outcome,
    here,
    headline,
    summary,
    actions,
    moreActions = [],
    details,
    score,
    onResetScore,
  } = props;
  useLanguage();
  const [showsDetails, setShowsDetails] = useState(false);
  const canReset = useStore(score, (wins) => wins.some(Boolean));
  const more = [
    ...moreActions,
    ...(onResetScore && canReset ? [{ label: t`Reset the evening's score`, run: onResetScore }] : []),
  ];
  const loser = outcome.loser === undefined ? undefined : seats[outcome.loser];
  const sticker = useSticker(loser?.player);
  const heading = useRef<HTMLHeadingElement>(null);
  // The heading gets the focus. On Rematch, a last press of Space meant for the game would start another.
  useEffect(() => heading.current?.focus(), []);
  return (
    <section className="result" aria-label={t`Result`}>
      <header>
        <h2 ref={heading} tabIndex={-1}>
          {headline ?? resultHeadline(seats, outcome, here)}
        </h2>
        {summary}
        {loser && sticker && (
          <p className="summary">
            {t`${{ name: inSentence(loser.name) }} wears the dino-poo sticker: ${{ timeLeft: timeLeft(sticker.since, Date.now()) }}.`}
          </p>
        )}
      </header>
      {props.children}
      <footer>
        {props.lesson}
        <Places {...props} />
        <div className="result-actions">
          {actions.map((item, index) => (
            <MenuButton key={item.label} item={item} className={index === 0 ? 'primary' : undefined} />
          ))}
          {(details || more.length > 0) && (
            <button type="button" onClick={() => setShowsDetails(true)}>
              {t`Details`}
            </button>
          )}
        </div>
      </footer>
      {showsDetails && (
        <Dialog title={t`Details`} wide onClose={() => setShowsDetails(false)}>
          <div className="details">
            {more.length > 0 && (
              <div className="stack">
                {more.map((item) => (
                  <MenuButton key={item.label} item={item} />
                ))}
              </div>
            )}
            <div className="stack">{details}</div>
          </div>
        </Dialog>
      )}
    </section>
  );
}
