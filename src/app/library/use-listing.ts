import { useCallback, useEffect, useState } from 'react';
import { matches } from '../../storage/browser';
import type { Listing } from '../../storage/matches';

/** Every saved match: null until they are read. */
export function useListing(): [listing: Listing | null, refresh: () => void] {
  const [listing, setListing] = useState<Listing | null>(null);
  const refresh = useCallback(() => void matches.all().then(setListing), []);
  useEffect(refresh, [refresh]);
  return [listing, refresh];
}
