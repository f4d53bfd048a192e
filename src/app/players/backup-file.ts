import { countOf, shortName } from '../../presentation/names';
import { makeBackup, type RestoreResult, restoreBackup } from '../../storage/backup';
import {
  askToKeepStorage,
  eveningScore,
  localStore,
  players,
  progress,
  settings,
} from '../../storage/browser';
import { download } from '../../ui/download';
import { matches } from '../services';

export { isBackup } from '../../storage/backup';

const EVERYTHING = { settings, players, progress, score: eveningScore, matches };

const REFUSALS: Record<Extract<RestoreResult, { ok: false }>['code'], string> = {
  'not-a-backup':
    'It is not a backup. Choose the file that "Back up everything" saved. A single match is imported under Matches.',
  'too-large':
    'It is larger than the limit of 400 MiB. Delete old matches in the other browser, and back up again.',
  newer: 'It is from a newer version of the game. Update this one, and try again.',
  damaged:
    'Its first line is damaged. Make a new backup in the other browser, and copy it without editing it.',
};

export async function saveBackup(): Promise<string> {
  const name = `dumpster-dice-backup-${new Date().toLocaleDateString('en-CA')}.jsonl`;
  download(name, new Blob(await makeBackup(EVERYTHING), { type: 'application/octet-stream' }));
  return `Saved to your downloads as ${name}.`;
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
  const added = `Restored: ${countOf(result.players, 'player')} and ${countOf(result.matches, 'match', 'matches')} added.`;
  const lost = `The file is damaged or cut short, so it has lost ${countOf(result.lost, 'match', 'matches')}.`;
  return { ok: result.lost === 0, text: result.lost === 0 ? added : `${added} ${lost}` };
}
