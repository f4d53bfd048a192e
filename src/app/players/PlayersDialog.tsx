import { type ReactNode, useEffect, useState } from 'react';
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

interface Deleted {
  player: Player;
  index: number;
  shownAs: string;
}

function useStorageNote(): string {
  const [kept, setKept] = useState(false);
  useEffect(() => void navigator.storage?.persisted?.().then(setKept), []);
  return kept
    ? 'This browser has promised to keep your players and matches, until you clear its data.'
    : 'Players and matches are kept only in this browser, which may clear them. A backup keeps them safe.';
}

export function PlayersDialog({ onClose }: { onClose(): void }): ReactNode {
  const profiles = usePlayers();
  const main = useMainPlayer();
  const [deleted, setDeleted] = useState<Deleted[]>([]);
  const [keysOf, setKeysOf] = useState<Player | null>(null);
  const [message, setMessage] = useState<{ ok: boolean; text: string }>();
  const [busy, setBusy] = useState(false);
  const storageNote = useStorageNote();

  function remove({ id, name }: Player): void {
    const { all } = players.store.getState();
    const index = all.findIndex((each) => each.id === id);
    setDeleted([...deleted, { player: all[index], index, shownAs: name }]);
    players.change((now) => ({ all: now.all.filter((each) => each.id !== id) }));
  }

  function undo(entry: Deleted): void {
    setDeleted(deleted.filter((each) => each !== entry));
    players.change(({ all }) => ({
      all: all.filter(({ id }) => id !== entry.player.id).toSpliced(entry.index, 0, entry.player),
    }));
  }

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
        onClick={() => run('Backing up…', async () => ({ ok: true, text: await saveBackup() }))}
      >
        Back up everything
      </button>
      <FileButton disabled={busy} onFile={(file) => run('Restoring…', () => restoreFile(file))}>
        Restore a backup
      </FileButton>
    </>
  );
  return (
    <>
      <Dialog title="Players" wide onClose={onClose} footer={footer}>
        <p className="aside">
          Each player has their own statistics, bests and place on the ladder. Play, Speed round and the Alley
          Ladder seat the one who is playing.
        </p>
        <ul className="rows">
          {profiles.map((player) => (
            <PlayerRow
              key={player.id}
              player={player}
              isMain={player.id === main?.id}
              onKeys={() => setKeysOf(player)}
              onDelete={() => remove(player)}
            />
          ))}
          {deleted.map((entry) => (
            <li key={`deleted ${entry.player.id}`}>
              <p className="grow" role="status">
                {inSentence(entry.shownAs)} is deleted. Their matches stay.
              </p>
              <button type="button" onClick={() => undo(entry)}>
                Undo
              </button>
            </li>
          ))}
        </ul>
        <button type="button" onClick={() => players.add(newPerson(profiles))}>
          Add a player
        </button>
      </Dialog>
      {keysOf && <LazyControlsDialog people={[seatOf(keysOf)]} onClose={() => setKeysOf(null)} />}
    </>
  );
}
