/** Finished matches that some player's page has yet to store. A page that was offline gets them when it is back. */
import type { PersonId } from '../net/lobby-seat';
import type { FinishedMatch, ServerMessage } from '../net/server-messages';

/** It is stored in Redis, so its field names can't change. */
export interface UnsavedMatch extends Omit<FinishedMatch, 'ownSeats'> {
  /** The person on whose page each seat was played, or null for a bot. */
  owners: (PersonId | null)[];
  /** The people whose pages don't have it yet. */
  owedTo: PersonId[];
}

/** Each is written to Redis with every move, so there is a limit. */
const MAX_KEPT = 12;
/** Older pages store a match from its `record` message, and never answer. */
export const FIRST_VERSION_THAT_ANSWERS = 3;

export class UnsavedMatches {
  constructor(private matches: UnsavedMatch[] = []) {}

  get saved(): UnsavedMatch[] {
    return this.matches;
  }

  add(match: UnsavedMatch): void {
    if (match.owedTo.length > 0) this.matches = [...this.matches, match].slice(-MAX_KEPT);
  }

  messagesFor(id: PersonId): ServerMessage[] {
    return this.matches
      .filter(({ owedTo }) => owedTo.includes(id))
      .map(({ owners, owedTo: _, ...match }) => ({
        type: 'finished',
        ...match,
        ownSeats: owners.flatMap((owner, seat) => (owner === id ? [seat] : [])),
      }));
  }

  /** The person's page has stored this match. With no number, the person has gone and is owed nothing. */
  settle(id: PersonId, number?: number): void {
    for (const match of this.matches) {
      if ((number ?? match.match) === match.match)
        match.owedTo = match.owedTo.filter((other) => other !== id);
    }
    this.matches = this.matches.filter(({ owedTo }) => owedTo.length > 0);
  }
}
