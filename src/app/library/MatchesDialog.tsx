import { type ReactNode, useState } from 'react';
import { Dialog } from '../../ui/Dialog';
import { download } from '../../ui/download';
import { FileButton } from '../../ui/FileButton';
import { DeletableRow } from './DeletableRow';
import { importRecord } from './import-record';
import { MatchRow } from './MatchRow';
import { useMatchList } from './use-match-list';

interface MatchesDialogProps {
  onClose(): void;
}

const PAGE = 30;

export function MatchesDialog({ onClose }: MatchesDialogProps): ReactNode {
  const [shown, setShown] = useState(PAGE);
  const list = useMatchList(shown);
  const [refusal, setRefusal] = useState<string>();
  const footer = (
    <>
      <p className={refusal ? 'estimate refusal' : 'estimate'} role="status">
        {refusal ?? 'You can also drop a record anywhere on the page.'}
      </p>
      <FileButton onFile={async (file) => setRefusal(await importRecord(file))}>Import a record</FileButton>
    </>
  );
  return (
    <Dialog title="Matches" wide onClose={onClose} footer={footer}>
      {!list && <p>Reading the matches…</p>}
      {list && list.unreadable.length > 0 && <h3>Data that can't be read</h3>}
      <ul className="rows">
        {list?.unreadable.map(({ key, text, why }) => (
          <DeletableRow key={key} storedAs={key} description={<p className="grow">{why}</p>}>
            <button
              type="button"
              onClick={() => download(`dumpster-dice-${key.replace('/', '-')}.json`, text)}
            >
              Download
            </button>
          </DeletableRow>
        ))}
      </ul>
      {list?.matches.length === 0 && <p>No matches yet. Each one that you play is kept here.</p>}
      <ul className="rows">
        {list?.matches.map((match) => (
          <MatchRow key={match.key} match={match} />
        ))}
      </ul>
      {list?.hasMore && (
        <button type="button" onClick={() => setShown(shown + PAGE)}>
          Show older matches
        </button>
      )}
    </Dialog>
  );
}
