import { t } from '@lingui/core/macro';
import { GAMES } from '../../games/definitions';
import { sentences } from '../../i18n/format';
import { readRecord, tooLarge } from '../../match/read-record';
import { recordError } from '../../match/replay';
import { shortName } from '../../presentation/names';
import { notifyBriefly } from '../../ui/Notices';
import { screens } from '../current-screen';
import { matches } from '../match-store';
import { navigate } from '../navigation';
import { describeFault } from './record-text';

/** Saves the record in a file and opens its replay, or restores a backup. Returns any message to show. */
export async function importRecord(file: File): Promise<string | undefined> {
  const { isBackup, restoreFile } = await import('../players/backup-file');
  if (await isBackup(file).catch(() => false)) {
    const { ok, text } = await restoreFile(file);
    if (!ok) return text;
    // Opened afresh, so that an open list shows what was added.
    if (screens.getState().current?.idle) navigate({ screen: 'title', dialog: 'players' });
    return void notifyBriefly('restore', text);
  }
  const result =
    tooLarge(file.size) ??
    (await file.arrayBuffer().then(
      (bytes) => readRecord(GAMES, new Uint8Array(bytes)),
      () => recordError('unreadable', ''),
    ));
  if (!result.ok)
    return sentences(t`${{ file: shortName(file.name, 40) }} was not imported.`, describeFault(result));
  navigate({ screen: 'replay', key: await matches.add(result.record, true) });
  return undefined;
}
