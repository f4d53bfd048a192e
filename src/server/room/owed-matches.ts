/** Finished matches that some player's page has yet to store. A page that was offline gets them when it is back. */
import type { PersonId } from '../../net/lobby-seat';
import type { FinishedMatch, ServerMessage } from '../../net/server-messages';

export interface OwedMatch extends Omit<FinishedMatch, 'ownSeats'> {
  /** The person on whose page each seat was played, or null for a bot. */
  owners: (PersonId | null)[];
  /** The people whose pages don't have it yet. */
  owedTo: PersonId[];
}

const MAX_KEPT = 12;

export class OwedMatches {
  constructor(private matches: OwedMatch[] = []) {}

  get saved(): OwedMatch[] {
    return this.matches;
  }

  add(match: OwedMatch): void {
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
