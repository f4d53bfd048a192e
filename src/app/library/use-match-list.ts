import { useEffect, useState } from 'react';
import type { MatchPage } from '../../storage/listing';
import { matches } from '../match-store';

/** The newest saved matches, up to `count`, or null until they have been read. */
export function useMatchList(count = Infinity): MatchPage | null {
  const [list, setList] = useState<MatchPage | null>(null);
  useEffect(() => {
    let wanted = true;
    // Rows that are showing stay as they are, so that one which was deleted keeps its Undo.
    const addTo = (shown: MatchPage | null, page: MatchPage): MatchPage => {
      if (!shown) return page;
      const keys = new Set(shown.matches.map(({ key }) => key));
      const older = page.matches.filter(({ key }) => !keys.has(key));
      return { ...shown, matches: [...shown.matches, ...older], hasMore: page.hasMore };
    };
    void matches.newest(count).then((page) => wanted && setList((shown) => addTo(shown, page)));
    return () => {
      wanted = false;
    };
  }, [count]);
  return list;
}
