import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { newPerson } from '../../match/seat';
import { inSentence } from '../../presentation/names';
import { players } from '../../storage/browser';
import type { Player } from '../../storage/players';
import { Dialog } from '../../ui/Dialog';
import { FileButton } from '../../ui/FileButton';
import { useMainPlayer, usePlayers } from '../../ui/use-players';
import { LazyControlsDialog } from '../menus/LazyControlsDialog';
import { seatOf } from '../menus/seat-players';
import { restoreFile, saveBackup } from './backup-file';
import { PlayerRow } from './PlayerRow';
import './players.css';

function DeleteDialog({ player, onClose }: { player: Player; onClose(): void }): ReactNode {
  const name = inSentence(player.name);

  function remove(): void {
    players.setDeleted(player.id, true);
    onClose();
  }

  return (
    <Dialog title={t`Delete ${name}?`} onClose={onClose}>
      <div className="stack">
        <p>{t`Their matches stay. You can bring them back later, with their progress, under Deleted players.`}</p>
        <button type="button" className="primary" onClick={onClose}>
          {t`Keep ${name}`}
        </button>
        <button type="button" onClick={remove}>
          {t`Delete`}
        </button>
      </div>
    </Dialog>
  );
}

function DeletedPlayers(): ReactNode {
  const { deleted = [] } = useStore(players.store);
  if (deleted.length === 0) return null;
  return (
    <details className="deleted-players">
      <summary>{t`Deleted players`}</summary>
      {deleted.map(({ id, name }) => (
        <button key={id} type="button" onClick={() => players.setDeleted(id, false)}>
          {t`Bring back ${{ name: inSentence(name) }}`}
        </button>
      ))}
    </details>
  );
}

function useStorageNote(): string {
  const [kept, setKept] = useState(false);
  useEffect(() => void navigator.storage?.persisted?.().then(setKept), []);
  return kept
    ? t`This browser has promised to keep your players and matches, until you clear its data.`
    : t`Players and matches are kept only in this browser, which may clear them. A backup keeps them safe.`;
}

export function PlayersDialog({ onClose }: { onClose(): void }): ReactNode {
  const profiles = usePlayers();
  const main = useMainPlayer();
  const [deleting, setDeleting] = useState<Player | null>(null);
  const [keysOf, setKeysOf] = useState<Player | null>(null);
  const [message, setMessage] = useState<{ ok: boolean; text: string }>();
  const [busy, setBusy] = useState(false);
  const storageNote = useStorageNote();

  async function run(text: string, job: () => Promise<{ ok: boolean; text: string }>): Promise<void> {
    setBusy(true);
    setMessage({ ok: true, text });
    setMessage(await job().finally(() => setBusy(false)));
  }

  const footer = (
    <>
      <p className={message?.ok === false ? 'estimate long refusal' : 'estimate long'} role="status">
        {message?.text ?? storageNote}
      </p>
      <button
        type="button"
        disabled={busy}
        onClick={() => run(t`Backing up…`, async () => ({ ok: true, text: await saveBackup() }))}
      >
        {t`Back up everything`}
      </button>
      <FileButton disabled={busy} onFile={(file) => run(t`Restoring…`, () => restoreFile(file))}>
        {t`Restore a backup`}
      </FileButton>
    </>
  );
  return (
    <>
      <Dialog title={t`Players`} wide onClose={onClose} footer={footer}>
        <p className="aside">
          {t`Each player has their own statistics, bests and place on the ladder. Speed round, Daily and the Alley Ladder start with the player marked Playing.`}
        </p>
        <ul className="rows">
          {profiles.map((player) => (
            <PlayerRow
              key={player.id}
              player={player}
              isMain={player.id === main?.id}
              onKeys={() => setKeysOf(player)}
              onDelete={() => setDeleting(player)}
            />
          ))}
        </ul>
        <button type="button" onClick={() => players.add(newPerson(profiles))}>
          {t`Add a player`}
        </button>
        <DeletedPlayers />
      </Dialog>
      {deleting && <DeleteDialog player={deleting} onClose={() => setDeleting(null)} />}
      {keysOf && <LazyControlsDialog people={[seatOf(keysOf)]} onClose={() => setKeysOf(null)} />}
    </>
  );
}
