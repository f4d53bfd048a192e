import { useEffect, useState } from 'react';
import type { MatchSummary } from '../../storage/match-summary';
import type { MatchList } from '../../storage/saved-match';
import { matches } from '../services';

/** Every saved match as it was when the dialog opened, or null until they have been read. */
export function useMatchList(): MatchList<MatchSummary> | null {
  const [list, setList] = useState<MatchList<MatchSummary> | null>(null);
  useEffect(() => void matches.all().then(setList), []);
  return list;
}
