import type { FinishedMatch } from '../../net/server-messages';
import { playedOnline } from '../match/online-seats';
import { matches } from '../services';
import { emptyInbox } from './match-inbox';

/** Adds a finished online match to Matches and Statistics, unless it is there already. */
export async function storeMatch({ id, setup, outcome, record, ownSeats }: FinishedMatch): Promise<void> {
  const seats = playedOnline(setup.seats, ownSeats);
  if (record) await matches.add({ ...record, seats }, false);
  else await matches.addResult({ id, ...setup, seats, outcome });
}

export function storeControllerMatches(): Promise<void> {
  return emptyInbox(storeMatch);
}
