import { type ReactNode, useRef, useState } from 'react';
import { GAMES } from '../../games/definitions';
import type { Replayed } from '../../match/replay';
import { inSentence, listOfNames } from '../../presentation/names';
import { matches } from '../../storage/browser';
import type { SavedMatch } from '../../storage/matches';
import { Dialog } from '../../ui/Dialog';
import { download, exportRecord } from '../../ui/download';
import { headline } from '../match/ResultPanel';
import { useListing } from './use-listing';

interface MatchesDialogProps {
  onContinue(match: SavedMatch): void;
  onReplay(replayed: Replayed): void;
  /** Gives why the file was refused, if it was. */
  onImport(file: File): Promise<string | undefined>;
  onClose(): void;
}

const PAGE = 30;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** It takes two presses, as nothing brings a match back. */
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

function Summary({ match: { replayed, outcome, savedAt, imported } }: { match: SavedMatch }): ReactNode {
  const { game, seats } = replayed.record;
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

export function MatchesDialog({ onContinue, onReplay, onImport, onClose }: MatchesDialogProps): ReactNode {
  const [listing, refresh] = useListing();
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
          if (file) setRefusal(await onImport(file));
          target.value = '';
        }}
      />
    </>
  );
  return (
    <Dialog title="Matches" wide onClose={onClose} footer={footer}>
      {listing && listing.unreadable.length > 0 && <h3>Set aside</h3>}
      <ul className="rows">
        {listing?.unreadable.map(({ key, text, why }) => (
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
      {listing?.matches.length === 0 && <p>No matches yet. Each one that you play is kept here.</p>}
      <ul className="rows">
        {listing?.matches.slice(0, shown).map((match) => (
          <li key={match.key}>
            <Summary match={match} />
            {match.open && (
              <button type="button" className="primary" onClick={() => onContinue(match)}>
                Continue
              </button>
            )}
            {/* A replay of a game in play would show the cards. */}
            {(match.outcome || match.imported || !match.replayed.kit.hasSecrets) && (
              <button type="button" onClick={() => onReplay(match.replayed)}>
                Replay
              </button>
            )}
            <button type="button" onClick={() => exportRecord(match.replayed.record)}>
              Export
            </button>
            <DeleteButton onDelete={() => remove(match.key)} />
          </li>
        ))}
      </ul>
      {listing && listing.matches.length > shown && (
        <button type="button" onClick={() => setShown(shown + PAGE)}>
          Show older matches
        </button>
      )}
    </Dialog>
  );
}
