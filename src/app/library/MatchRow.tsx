import type { ReactNode } from 'react';
import { GAMES } from '../../games/definitions';
import { inSentence, listOfNames, withDistinctNames } from '../../presentation/names';
import type { MatchSummary } from '../../storage/match-summary';
import { exportRecord } from '../../ui/download';
import { resultHeadline } from '../match/result-headline';
import { reportMatchGone } from '../match/watch-saved-match';
import { matches } from '../match-store';
import { navigate } from '../navigation';
import { DeletableRow } from './DeletableRow';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function Description({
  game,
  seats: given,
  resultOnly,
  outcome,
  savedAt,
  imported,
  atMoveLimit,
}: Omit<MatchSummary, 'key'>): ReactNode {
  const seats = withDistinctNames(given);
  const names = listOfNames(seats.map((seat) => inSentence(seat.name)));
  const unfinished = atMoveLimit ? 'stopped at the limit of 100,000 moves' : 'not finished';
  const facts = [
    savedAt && WHEN.format(savedAt),
    names,
    imported && 'imported, so not in the statistics',
    resultOnly && 'played online, so only the result is kept',
  ];
  return (
    <div className="grow">
      <b>
        {GAMES[game].title}: {outcome ? resultHeadline(seats, outcome) : unfinished}
      </b>
      <small>{facts.filter(Boolean).join(' · ')}</small>
    </div>
  );
}

async function exportMatch(key: string): Promise<void> {
  const saved = await matches.find(key);
  if (saved) exportRecord(saved.checked.record);
  else reportMatchGone();
}

export function MatchRow({ match: { key, ...match } }: { match: MatchSummary }): ReactNode {
  const canContinue = match.open && !match.atMoveLimit;
  return (
    <DeletableRow storedAs={key} description={<Description {...match} />}>
      {canContinue && (
        <button type="button" className="primary" onClick={() => navigate({ screen: 'match', key })}>
          Continue
        </button>
      )}
      {/* A replay of a match that can go on would show its secrets. */}
      {!match.resultOnly && (match.outcome || match.atMoveLimit || match.imported || !match.hasSecrets) && (
        <button type="button" onClick={() => navigate({ screen: 'replay', key })}>
          Replay
        </button>
      )}
      {!match.resultOnly && (
        <button type="button" onClick={() => exportMatch(key)}>
          Export
        </button>
      )}
    </DeletableRow>
  );
}
