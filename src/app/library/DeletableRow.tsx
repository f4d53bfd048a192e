import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { matches } from '../match-store';

interface DeletableRowProps {
  /** The key of the match, or of the data that can't be read. */
  storedAs: string;
  description: ReactNode;
  /** The row's other buttons. */
  children: ReactNode;
}

/** A row with a Delete button. Once deleted, it stays with an Undo for as long as the dialog is open. */
export function DeletableRow({ storedAs, description, children }: DeletableRowProps): ReactNode {
  const [deletion, setDeletion] = useState<Promise<() => Promise<void>> | null>(null);

  async function toggle(): Promise<void> {
    if (!deletion) return setDeletion(matches.remove(storedAs));
    const restore = await deletion;
    await restore();
    setDeletion(null);
  }

  return (
    <li className={deletion ? 'deleted' : undefined}>
      {description}
      {deletion ? <span role="status">{t`Deleted.`}</span> : children}
      <button type="button" className={deletion ? undefined : 'quiet'} onClick={toggle}>
        {deletion ? t`Undo` : t`Delete`}
      </button>
    </li>
  );
}
