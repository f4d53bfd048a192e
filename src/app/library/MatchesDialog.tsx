import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../../ui/Dialog';
import { download } from '../../ui/download';
import { FileButton } from '../../ui/FileButton';
import { DeletableRow } from './DeletableRow';
import { importRecord } from './import-record';
import { MatchRow } from './MatchRow';
import { describeUnreadable } from './record-text';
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
        {refusal ?? t`You can also drop a record anywhere on the page.`}
      </p>
      <FileButton
        onFile={async (file) => setRefusal(await importRecord(file))}
      >{t`Import a record`}</FileButton>
    </>
  );
  return (
    <Dialog title={t`Matches`} wide onClose={onClose} footer={footer}>
      {!list && <p>{t`Reading the matches…`}</p>}
      {list && list.unreadable.length > 0 && <h3>{t`Data that can't be read`}</h3>}
      <ul className="rows">
        {list?.unreadable.map((data) => (
          <DeletableRow
            key={data.key}
            storedAs={data.key}
            description={<p className="grow">{describeUnreadable(data)}</p>}
          >
            <button
              type="button"
              onClick={() => download(`dumpster-dice-${data.key.replace('/', '-')}.json`, data.text)}
            >
              {t`Download`}
            </button>
          </DeletableRow>
        ))}
      </ul>
      {list?.matches.length === 0 && <p>{t`No matches yet. Each one that you play is kept here.`}</p>}
      <ul className="rows">
        {list?.matches.map((match) => (
          <MatchRow key={match.key} match={match} />
        ))}
      </ul>
      {list?.hasMore && (
        <button type="button" onClick={() => setShown(shown + PAGE)}>
          {t`Show older matches`}
        </button>
      )}
    </Dialog>
  );
}
