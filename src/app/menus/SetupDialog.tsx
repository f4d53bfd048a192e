import { type ReactNode, useState } from 'react';
import { GAMES } from '../../games/definitions';
import { COLOURS } from '../../match/colours';
import type { MatchSetup } from '../../match/record';
import { newBot } from '../../match/seat';
import { Dialog } from '../../ui/Dialog';
import { ControlsDialog } from './ControlsDialog';
import { switchGame } from './default-setup';
import { GameChoice } from './GameChoice';
import { describeDuration, OptionFields } from './OptionFields';
import { SeatRow } from './SeatRow';

interface SetupDialogProps {
  initial: MatchSetup;
  onStart(setup: MatchSetup): void;
  onPractise(setup: MatchSetup): void;
  onClose(): void;
}

function withNames(setup: MatchSetup): MatchSetup {
  const seats = setup.seats.map((seat) => ({ ...seat, name: seat.name.trim() || COLOURS[seat.colour].name }));
  return { ...setup, seats };
}

export function SetupDialog({ initial, onStart, onPractise, onClose }: SetupDialogProps): ReactNode {
  const [setup, setSetup] = useState(initial);
  const [showsControls, setShowsControls] = useState(false);
  const { game, seats } = setup;
  const { usesActionKeys = false, hasPractice, seats: allowed } = GAMES[game];
  const footer = (
    <>
      <p className="estimate">{describeDuration(setup)}</p>
      {usesActionKeys && (
        <button type="button" onClick={() => setShowsControls(true)}>
          Keys and gamepads
        </button>
      )}
      {hasPractice && (
        <button type="button" onClick={() => onPractise(withNames(setup))}>
          Practise first
        </button>
      )}
      <button type="button" className="primary" onClick={() => onStart(withNames(setup))}>
        Start
      </button>
    </>
  );
  return (
    <>
      <Dialog title="Set up a game" wide onClose={onClose} footer={footer}>
        <GameChoice game={game} onChange={(next) => setSetup(switchGame(setup, next))} />
        <OptionFields setup={setup} onChange={(options) => setSetup({ ...setup, options })} />
        <ol className="seat-rows" aria-label="Seats">
          {seats.map((_, index) => (
            <SeatRow
              // biome-ignore lint/suspicious/noArrayIndexKey: a seat is its place at the table
              key={index}
              index={index}
              seats={seats}
              offersAids={usesActionKeys}
              offersFinish={GAMES[setup.game].hasDice === true}
              canRemove={seats.length > allowed.min}
              onChange={(next) => setSetup({ ...setup, seats: next })}
            />
          ))}
        </ol>
        {seats.length < allowed.max && (
          <button type="button" onClick={() => setSetup({ ...setup, seats: [...seats, newBot(seats)] })}>
            Add a seat
          </button>
        )}
      </Dialog>
      {showsControls && <ControlsDialog onClose={() => setShowsControls(false)} />}
    </>
  );
}
