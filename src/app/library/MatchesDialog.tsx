import { type ReactNode, useRef, useState } from 'react';
import { GAMES } from '../../games/definitions';
import { inSentence, listOfNames } from '../../presentation/names';
import type { SavedMatch } from '../../storage/matches';
import { Dialog } from '../../ui/Dialog';
import { download, exportRecord } from '../../ui/download';
import { headline } from '../match/ResultPanel';
import { navigate } from '../navigation';
import { matches } from '../services';
import { importRecord } from './import-record';
import { useMatchList } from './use-match-list';

interface MatchesDialogProps {
  onClose(): void;
}

const PAGE = 30;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** It takes two presses, as a deleted match can't be restored. */
function DeleteButton({ onDelete }: { onDelete(): void }): ReactNode {
  const [asked, setAsked] = useState(false);
  return (
    <button
      type="button"
      className="quiet"
      onClick={asked ? onDelete : () => setAsked(true)}
      onBlur={() => setAsked(false)}
    >
      {asked ? 'Really delete?' : 'Delete'}
    </button>
  );
}

function Summary({ match: { checked, outcome, savedAt, imported } }: { match: SavedMatch }): ReactNode {
  const { game, seats } = checked.record;
  const names = listOfNames(seats.map((seat) => inSentence(seat.name)));
  return (
    <div className="grow">
      <b>
        {GAMES[game].title}: {outcome ? headline(seats, outcome) : 'not finished'}
      </b>
      <small>
        {[savedAt && WHEN.format(savedAt), names, imported && 'imported'].filter(Boolean).join(' · ')}
      </small>
    </div>
  );
}

export function MatchesDialog({ onClose }: MatchesDialogProps): ReactNode {
  const [list, refresh] = useMatchList();
  const [shown, setShown] = useState(PAGE);
  const [refusal, setRefusal] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);
  const remove = (key: string): void => void matches.remove(key).then(refresh);
  const footer = (
    <>
      <p className={refusal ? 'estimate refusal' : 'estimate'} role="status">
        {refusal ?? 'You can also drop a record anywhere on the page.'}
      </p>
      <button type="button" onClick={() => picker.current?.click()}>
        Import a record
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={async ({ target }) => {
          const file = target.files?.[0];
          if (file) setRefusal(await importRecord(file));
          target.value = '';
        }}
      />
    </>
  );
  return (
    <Dialog title="Matches" wide onClose={onClose} footer={footer}>
      {list && list.unreadable.length > 0 && <h3>Data that can't be read</h3>}
      <ul className="rows">
        {list?.unreadable.map(({ key, text, why }) => (
          <li key={key}>
            <p className="grow">{why}</p>
            <button
              type="button"
              onClick={() => download(`dumpster-dice-${key.replace('/', '-')}.json`, text)}
            >
              Download
            </button>
            <DeleteButton onDelete={() => remove(key)} />
          </li>
        ))}
      </ul>
      {list?.matches.length === 0 && <p>No matches yet. Each one that you play is kept here.</p>}
      <ul className="rows">
        {list?.matches.slice(0, shown).map((match) => (
          <li key={match.key}>
            <Summary match={match} />
            {match.open && (
              <button
                type="button"
                className="primary"
                onClick={() => navigate({ screen: 'match', key: match.key })}
              >
                Continue
              </button>
            )}
            {/* A replay of an unfinished match would show its secrets. */}
            {(match.outcome || match.imported || !match.checked.logic.hasSecrets) && (
              <button type="button" onClick={() => navigate({ screen: 'replay', key: match.key })}>
                Replay
              </button>
            )}
            <button type="button" onClick={() => exportRecord(match.checked.record)}>
              Export
            </button>
            <DeleteButton onDelete={() => remove(match.key)} />
          </li>
        ))}
      </ul>
      {list && list.matches.length > shown && (
        <button type="button" onClick={() => setShown(shown + PAGE)}>
          Show older matches
        </button>
      )}
    </Dialog>
  );
}
