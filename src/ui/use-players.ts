import { useMemo } from 'react';
import { useStore } from 'zustand';
import { withDistinctNames } from '../presentation/names';
import { players } from '../storage/browser';
import type { Player } from '../storage/players';

/** Every profile, under the name that tells it from the others. */
export function namedPlayers(): Player[] {
  return withDistinctNames(players.store.getState().all);
}

export function usePlayers(): Player[] {
  const all = useStore(players.store, (state) => state.all);
  return useMemo(() => withDistinctNames(all), [all]);
}
