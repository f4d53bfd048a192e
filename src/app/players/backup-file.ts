import type { MessageDescriptor } from '@lingui/core';
import { msg, plural, t } from '@lingui/core/macro';
import { mergeProgress, progress } from '../../games/progress';
import { sentences } from '../../i18n/format';
import { translate } from '../../i18n/translate';
import { shortName } from '../../presentation/names';
import { makeBackup, type RestoreResult, restoreBackup } from '../../storage/backup';
import { askToKeepStorage, eveningScore, localStore, players, settings } from '../../storage/browser';
import { download } from '../../ui/download';
import { matches } from '../match-store';

export { isBackup } from '../../storage/backup';

const EVERYTHING = { settings, players, progress, mergeProgress, score: eveningScore, matches };

const REFUSALS: Record<Extract<RestoreResult, { ok: false }>['code'], MessageDescriptor> = {
  'not-a-backup': msg`It is not a backup. Choose the file that "Back up everything" saved. A single match is imported under Matches.`,
  'too-large': msg`It is past the limit of 400 MiB or 100,000 matches. Delete old matches in the other browser, and back up again.`,
  newer: msg`It is from a newer version of the game. Update this one, and try again.`,
  junk: msg`Most of its lines are not matches. Make a new backup in the other browser, and copy it without editing it.`,
  damaged: msg`Its first line is damaged. Make a new backup in the other browser, and copy it without editing it.`,
};

export async function saveBackup(): Promise<string> {
  const name = `dumpster-dice-backup-${new Date().toLocaleDateString('en-CA')}.jsonl`;
  download(name, new Blob(await makeBackup(EVERYTHING), { type: 'application/octet-stream' }));
  return t`Look for ${{ file: name }} in your downloads.`;
}

/** Returns the message to show. */
export async function restoreFile(file: File): Promise<{ ok: boolean; text: string }> {
  const refuse = (why: string): { ok: false; text: string } => ({
    ok: false,
    text: sentences(t`${{ file: shortName(file.name, 40) }} was not restored.`, why),
  });
  localStore.failure.setState(null, true);
  const result = await restoreBackup(file, EVERYTHING).catch(() => null);
  if (!result) return refuse(t`The file can't be read. Choose it again.`);
  if (!result.ok) return refuse(translate(REFUSALS[result.code]));
  if (localStore.failure.getState())
    return {
      ok: false,
      text: t`The backup was read, but this browser couldn't store all of it. Keep the file.`,
    };
  askToKeepStorage();
  const { lost, garbled, players: newPlayers, matches: newMatches } = result;
  const text = sentences(
    t`Restored: ${plural(newPlayers, { one: '# player', other: '# players' })} and ${plural(newMatches, { one: '# match', other: '# matches' })} added.`,
    lost > 0 &&
      t`The file is damaged or cut short, so it has lost ${plural(lost, { one: '# match', other: '# matches' })}.`,
    garbled === 'header' && t`Its players, progress and settings could not be read.`,
    garbled && t`Part of it is not UTF-8 text. Save it as UTF-8, or make a new backup, and restore that.`,
  );
  return { ok: lost === 0 && !garbled, text };
}
