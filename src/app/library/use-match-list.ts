import { useCallback, useEffect, useState } from 'react';
import type { MatchList } from '../../storage/matches';
import { matches } from '../services';

/** Every saved match, or null until they have been read. */
export function useMatchList(): [list: MatchList | null, refresh: () => void] {
  const [list, setList] = useState<MatchList | null>(null);
  const refresh = useCallback(() => void matches.all().then(setList), []);
  useEffect(refresh, [refresh]);
  return [list, refresh];
}
