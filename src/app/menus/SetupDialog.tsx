import { type ReactNode, useState } from 'react';
import { GAMES } from '../../games/definitions';
import type { MatchSetup } from '../../match/record';
import { newBot, type SeatSetup } from '../../match/seat';
import type { Controls } from '../../storage/settings';
import { Dialog } from '../../ui/Dialog';
import { switchGame } from './default-setup';
import { GameChoice } from './GameChoice';
import { LazyControlsDialog } from './LazyControlsDialog';
import { describeDuration, OptionFields } from './OptionFields';
import { SeatRow } from './SeatRow';
import { savePlayers } from './save-players';

interface SetupDialogProps {
  initial: MatchSetup;
  onStart(setup: MatchSetup): void;
  onPractise(setup: MatchSetup): void;
  onClose(): void;
}

export function SetupDialog({ initial, onStart, onPractise, onClose }: SetupDialogProps): ReactNode {
  // Looking at another game changes nothing in `chosen`, so coming back finds everything as it was.
  const [chosen, setChosen] = useState(initial);
  const [game, setGame] = useState(initial.game);
  const fitted = switchGame(chosen, game);
  // The first set-up may have options that the dialog doesn't offer, such as the first seat.
  const setup =
    game === initial.game ? { ...fitted, options: { ...initial.options, ...fitted.options } } : fitted;
  const setSeats = (seats: SeatSetup[]): void => setChosen({ ...chosen, game, seats });
  const [showsControls, setShowsControls] = useState(false);
  const { seats } = setup;
  const people = seats.filter((seat) => !seat.bot);
  const { usesActionKeys = false, hasPractice, seats: allowed } = GAMES[game];
  const withPlayers = (): MatchSetup => ({ ...setup, seats: savePlayers(seats) });

  // One key press may change two people's keys, so each change builds on the last.
  function setKeys(person: number, keys: Controls | undefined): void {
    setChosen((now) => ({
      ...now,
      game,
      seats: switchGame(now, game).seats.map((seat, index) =>
        index === seats.indexOf(people[person]) ? { ...seat, keys } : seat,
      ),
    }));
  }

  const footer = (
    <>
      <p className="estimate">{describeDuration(setup)}</p>
      {usesActionKeys && people.length > 0 && (
        <button type="button" onClick={() => setShowsControls(true)}>
          Keys and gamepads
        </button>
      )}
      {hasPractice && (
        <button type="button" onClick={() => onPractise(withPlayers())}>
          Practise first
        </button>
      )}
      <button type="button" className="primary" onClick={() => onStart(withPlayers())}>
        Start
      </button>
    </>
  );
  return (
    <>
      <Dialog title="Set up a game" wide onClose={onClose} footer={footer}>
        <GameChoice game={game} onChange={setGame} />
        <OptionFields
          setup={setup}
          onChange={(options) => setChosen({ ...chosen, options: { ...chosen.options, ...options } })}
        />
        <ol className="seat-rows" aria-label="Seats">
          {seats.map((_, index) => (
            <SeatRow
              // biome-ignore lint/suspicious/noArrayIndexKey: a seat is its place in the list
              key={index}
              index={index}
              seats={seats}
              offersAids={usesActionKeys}
              offersFinish={GAMES[setup.game].hasDice === true}
              canRemove={seats.length > allowed.min}
              onChange={setSeats}
            />
          ))}
        </ol>
        {seats.length < allowed.max && (
          <button type="button" onClick={() => setSeats([...seats, newBot(seats)])}>
            Add a seat
          </button>
        )}
      </Dialog>
      {showsControls && (
        <LazyControlsDialog people={people} onSeatKeys={setKeys} onClose={() => setShowsControls(false)} />
      )}
    </>
  );
}
