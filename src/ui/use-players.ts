import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { SeatSetup } from '../match/seat';
import type { Session } from '../match/session';
import { withDistinctNames } from '../presentation/names';
import { players } from '../storage/browser';
import { controlsFor } from '../storage/controls';
import { mainOf, type Player } from '../storage/players';
import type { Controls } from '../storage/settings';
import { useSettings } from './use-settings';

/** Every profile, under the name that tells it from the others. */
export function namedPlayers(): Player[] {
  return withDistinctNames(players.store.getState().all);
}

export function usePlayers(): Player[] {
  const all = useStore(players.store, (state) => state.all);
  return useMemo(() => withDistinctNames(all), [all]);
}

/** Undefined for a newcomer, until they start a match. */
export function useMainPlayer(): Player | undefined {
  return mainOf(usePlayers(), useStore(players.store).main);
}

/** The seats that are played from this page. */
export function peopleOf({ seats, setup }: Pick<Session, 'seats' | 'setup'>): SeatSetup[] {
  return seats.map((seat) => setup.seats[seat]);
}

export function useControls(people: readonly Pick<SeatSetup, 'player'>[]): Controls[] {
  return controlsFor(people, usePlayers(), useSettings().controls);
}
