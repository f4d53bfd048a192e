import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { skipGame, swapGame, withTable } from '../../cup/cup';
import type { Cup } from '../../cup/schema';
import { GAMES } from '../../games/definitions';
import { useLanguage } from '../../i18n/use-language';
import type { SeatSetup } from '../../match/seat';
import { Dialog } from '../../ui/Dialog';
import { LazyControlsDialog } from '../menus/LazyControlsDialog';
import { SeatCards } from '../menus/setup/SeatCards';
import { MenuButton } from '../menus/Title';
import { navigate } from '../navigation';
import { TITLE } from '../routes';
import { BetweenGames } from './BetweenGames';
import { SEATS_AS_IN, tableFor } from './local-table';
import { savedCup } from './saved-cup';

interface LocalBetweenGamesProps {
  onChange(cup: Cup): void;
  onReady(cup: Cup): void;
}

export function LocalBetweenGames({ onChange, onReady }: LocalBetweenGamesProps): ReactNode {
  useLanguage();
  const { cup } = useStore(savedCup.store);
  const [seats, setSeats] = useState<SeatSetup[] | null>(null);
  const [showsKeys, setShowsKeys] = useState(false);
  const leave = <MenuButton item={{ label: t`Main menu`, run: () => navigate(TITLE) }} />;
  // Another tab has played the cup to its end.
  if (!cup?.upcoming.length) return <div className="cup-lengths">{leave}</div>;
  const people = cup.table.filter(({ bot }) => !bot);

  const seatPlayers = (): void => {
    if (seats) onChange(withTable(cup, GAMES, tableFor(seats)));
    setSeats(null);
  };
  const done = <MenuButton item={{ label: t`Done`, run: seatPlayers }} className="primary" />;
  return (
    <BetweenGames
      cup={cup}
      onSwap={() => onChange(swapGame(cup, GAMES))}
      onSkip={() => onChange(skipGame(cup))}
    >
      {leave}
      <MenuButton item={{ label: t`Players`, run: () => setSeats(cup.table) }} />
      {GAMES[cup.upcoming[0]].usesActionKeys && people.length > 0 && (
        <MenuButton item={{ label: t`Keys`, run: () => setShowsKeys(true) }} />
      )}
      <MenuButton item={{ label: t`Ready`, onEnter: true, run: () => onReady(cup) }} className="primary" />
      {seats && (
        <Dialog title={t`Who plays the next game?`} wide onClose={seatPlayers} footer={done}>
          <SeatCards setup={{ game: SEATS_AS_IN, seats, options: {} }} onChange={setSeats} />
          <p className="aside cup-pitch">{t`A game that someone misses counts as last place.`}</p>
        </Dialog>
      )}
      {showsKeys && <LazyControlsDialog people={people} onClose={() => setShowsKeys(false)} />}
    </BetweenGames>
  );
}
