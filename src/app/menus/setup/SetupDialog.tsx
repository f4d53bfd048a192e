import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { ART } from '../../../games/art';
import { GAMES } from '../../../games/definitions';
import { translate } from '../../../i18n/translate';
import type { OptionSpec, OptionValues } from '../../../match/options';
import type { MatchSetup } from '../../../match/record';
import type { SeatWithKeys } from '../../../storage/controls';
import type { Controls } from '../../../storage/settings';
import { Dialog } from '../../../ui/Dialog';
import { GoalPicture } from '../../../ui/GamePicture';
import { LazyControlsDialog } from '../LazyControlsDialog';
import { describeDuration, OptionFields } from '../OptionFields';
import { SeatCards } from './SeatCards';
import { SeatRow } from './SeatRow';
import { savePlayers } from './save-players';

interface SetupDialogProps {
  setup: MatchSetup;
  earned: OptionSpec[];
  /** One key press may change two people's keys, so each change builds on the last. */
  onSeats(change: (seats: SeatWithKeys[]) => SeatWithKeys[]): void;
  onOptions(options: OptionValues): void;
  onStart(setup: MatchSetup): void;
  onPractise(setup: MatchSetup): void;
  onClose(): void;
}

/** How the game is won, who plays, and Start. Everything else is behind Options. */
export function SetupDialog({
  setup,
  earned,
  onSeats,
  onOptions,
  onStart,
  onPractise,
  onClose,
}: SetupDialogProps): ReactNode {
  const [shown, setShown] = useState<'options' | 'controls' | null>(null);
  const { game, seats } = setup;
  const people = seats.filter((seat) => !seat.bot);
  const { title, goal, usesActionKeys, hasPractice } = GAMES[game];
  const withPlayers = (): MatchSetup => ({ ...setup, seats: savePlayers(seats) });
  const setSeats = (next: SeatWithKeys[]): void => onSeats(() => next);
  const setKeys = (person: number, keys: Controls | undefined): void =>
    onSeats((now) =>
      now.map((seat, index) => (index === seats.indexOf(people[person]) ? { ...seat, keys } : seat)),
    );

  const estimate = <p className="estimate">{describeDuration(setup)}</p>;
  const start = (
    <button type="button" className="primary" data-autofocus onClick={() => onStart(withPlayers())}>
      {t`Start`}
    </button>
  );
  if (shown === 'controls')
    return <LazyControlsDialog people={people} onSeatKeys={setKeys} onClose={() => setShown('options')} />;
  if (shown === 'options') {
    const footer = (
      <>
        {estimate}
        {usesActionKeys && people.length > 0 && (
          <button type="button" onClick={() => setShown('controls')}>
            {t`Keys and gamepads`}
          </button>
        )}
        {hasPractice && (
          <button type="button" onClick={() => onPractise(withPlayers())}>
            {t`Practise first`}
          </button>
        )}
        {start}
      </>
    );
    return (
      <Dialog
        key="options"
        title={t`Options for ${{ game: translate(title) }}`}
        wide
        onClose={() => setShown(null)}
        footer={footer}
      >
        <OptionFields setup={setup} earned={earned} onChange={onOptions} />
        <ol className="seat-rows" aria-label={t`Seats`}>
          {[...seats.keys()].map((index) => (
            <SeatRow key={index} index={index} setup={setup} onChange={setSeats} />
          ))}
        </ol>
      </Dialog>
    );
  }
  const footer = (
    <>
      {estimate}
      <button type="button" onClick={() => setShown('options')}>
        {t`Options`}
      </button>
      {start}
    </>
  );
  return (
    <Dialog key="seats" title={translate(title)} wide onClose={onClose} footer={footer}>
      <GoalPicture art={ART[game]} goal={goal} />
      <SeatCards setup={setup} onChange={setSeats} />
    </Dialog>
  );
}
