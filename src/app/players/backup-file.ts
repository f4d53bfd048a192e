import { mergeProgress, progress } from '../../games/progress';
import { countOf, shortName } from '../../presentation/names';
import { makeBackup, type RestoreResult, restoreBackup } from '../../storage/backup';
import { askToKeepStorage, eveningScore, localStore, players, settings } from '../../storage/browser';
import { download } from '../../ui/download';
import { matches } from '../match-store';

export { isBackup } from '../../storage/backup';

const EVERYTHING = { settings, players, progress, mergeProgress, score: eveningScore, matches };

const REFUSALS: Record<Extract<RestoreResult, { ok: false }>['code'], string> = {
  'not-a-backup':
    'It is not a backup. Choose the file that "Back up everything" saved. A single match is imported under Matches.',
  'too-large':
    'It is past the limit of 400 MiB or 100,000 matches. Delete old matches in the other browser, and back up again.',
  newer: 'It is from a newer version of the game. Update this one, and try again.',
  junk: 'Most of its lines are not matches. Make a new backup in the other browser, and copy it without editing it.',
  damaged:
    'Its first line is damaged. Make a new backup in the other browser, and copy it without editing it.',
};

export async function saveBackup(): Promise<string> {
  const name = `dumpster-dice-backup-${new Date().toLocaleDateString('en-CA')}.jsonl`;
  download(name, new Blob(await makeBackup(EVERYTHING), { type: 'application/octet-stream' }));
  return `Look for ${name} in your downloads.`;
}

/** Returns the message to show. */
export async function restoreFile(file: File): Promise<{ ok: boolean; text: string }> {
  const refuse = (why: string): { ok: false; text: string } => ({
    ok: false,
    text: `${shortName(file.name, 40)} was not restored. ${why}`,
  });
  localStore.failure.setState(null, true);
  const result = await restoreBackup(file, EVERYTHING).catch(() => null);
  if (!result) return refuse("The file can't be read. Choose it again.");
  if (!result.ok) return refuse(REFUSALS[result.code]);
  if (localStore.failure.getState())
    return {
      ok: false,
      text: "The backup was read, but this browser couldn't store all of it. Keep the file.",
    };
  askToKeepStorage();
  const { lost, garbled } = result;
  const sentences = [
    `Restored: ${countOf(result.players, 'player')} and ${countOf(result.matches, 'match', 'matches')} added.`,
    lost > 0 && `The file is damaged or cut short, so it has lost ${countOf(lost, 'match', 'matches')}.`,
    garbled === 'header' && 'Its players, progress and settings could not be read.',
    garbled && 'Part of it is not UTF-8 text. Save it as UTF-8, or make a new backup, and restore that.',
  ];
  return { ok: lost === 0 && !garbled, text: sentences.filter(Boolean).join(' ') };
}
