import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { GAMES } from '../../games/definitions';
import { formatDate, formatList, formatNumber } from '../../i18n/format';
import { translate } from '../../i18n/translate';
import { MAX_MOVES } from '../../match/record';
import { inSentence, withDistinctNames } from '../../presentation/names';
import type { MatchSummary } from '../../storage/match-summary';
import { exportRecord } from '../../ui/download';
import { resultHeadline } from '../match/result-headline';
import { reportMatchGone } from '../match/watch-saved-match';
import { matches } from '../match-store';
import { navigate } from '../navigation';
import { DeletableRow } from './DeletableRow';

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
  const names = formatList(seats.map((seat) => inSentence(seat.name)));
  const unfinished = atMoveLimit
    ? t`stopped at the limit of ${{ limit: formatNumber(MAX_MOVES) }} moves`
    : t`not finished`;
  const facts = [
    savedAt && formatDate(savedAt, { dateStyle: 'medium', timeStyle: 'short' }),
    names,
    imported && t`imported, so not in the statistics`,
    resultOnly && t`played online, so only the result is kept`,
  ];
  const result = outcome ? resultHeadline(seats, outcome) : unfinished;
  return (
    <div className="grow">
      <b>
        {t({
          comment: 'Heads a saved match, as in "Classic: Ann wins".',
          message: `${{ game: translate(GAMES[game].title) }}: ${result}`,
        })}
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
          {t`Continue`}
        </button>
      )}
      {/* A replay of a match that can go on would show its secrets. */}
      {!match.resultOnly && (match.outcome || match.atMoveLimit || match.imported || !match.hasSecrets) && (
        <button type="button" onClick={() => navigate({ screen: 'replay', key })}>
          {t`Replay`}
        </button>
      )}
      {!match.resultOnly && (
        <button type="button" onClick={() => exportMatch(key)}>
          {t`Export`}
        </button>
      )}
    </DeletableRow>
  );
}
