import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { newCup } from '../../cup/cup';
import type { CupChoice } from '../../cup/schema';
import { GAMES } from '../../games/definitions';
import { settings } from '../../storage/browser';
import { lastSetup, switchGame } from '../menus/default-setup';
import { SeatCards } from '../menus/setup/SeatCards';
import { MenuButton } from '../menus/Title';
import { navigate } from '../navigation';
import { random } from '../services';
import { CupDialog } from './CupDialog';
import { SEATS_AS_IN, tableFor } from './local-table';
import { savedCup } from './saved-cup';

export function LocalCupDialog({ onClose }: { onClose(): void }): ReactNode {
  const [setup, setSetup] = useState(() => switchGame(lastSetup(), SEATS_AS_IN));
  const isUnfinished = useStore(savedCup.store, ({ cup }) => Boolean(cup?.upcoming.length));
  const open = (): void => navigate({ screen: 'cup' });

  function start(choice: CupChoice): void {
    const table = tableFor(setup.seats);
    // So the same people are offered for another cup.
    const seats = table.map(({ id: _, ...seat }) => seat);
    settings.change({ lastSetup: { ...setup, seats } });
    savedCup.change({ cup: newCup(GAMES, choice, table, random), match: null });
    open();
  }

  const footer = isUnfinished && (
    <>
      <p className="estimate">{t`A new cup ends the one that is not finished.`}</p>
      <MenuButton item={{ label: t`Continue that cup`, run: open }} />
    </>
  );
  return (
    <CupDialog onStart={start} onClose={onClose} footer={footer}>
      <SeatCards setup={setup} onChange={(seats) => setSetup({ ...setup, seats })} />
    </CupDialog>
  );
}
