/** Reads a stored match back: as a checked record, or as data that can't be read. */
import type { GameCatalogue } from '../match/game';
import { readRecordValue } from '../match/read-record';
import { type CheckedRecord, type RecordError, recordError } from '../match/replay';
import type { Outcome } from '../match/rules';
import { isObject } from '../match/schema';
import { MATCH_PREFIX } from './database';
import type { SafeStorage } from './safe-storage';
import { KEPT_PREFIX } from './stored-value';

export interface SavedMatch {
  key: string;
  savedAt: number;
  /** Brought in from a file, so not counted in this machine's statistics. */
  imported: boolean;
  /** It can be continued: it is unfinished, or it ended with its result still to be shown. */
  open: boolean;
  checked: CheckedRecord;
  outcome: Outcome | null;
}

/** Data that is damaged or from a newer version. It stays until the player deletes it. */
export interface Unreadable {
  key: string;
  text: string;
  /** `kept` is for anything other than a match. */
  why: RecordError | 'kept';
}

export interface MatchList<Match = SavedMatch> {
  /** Newest first. */
  matches: Match[];
  unreadable: Unreadable[];
}

export async function readSaved(
  games: GameCatalogue,
  key: string,
  text: string,
): Promise<SavedMatch | Unreadable> {
  if (key.startsWith(KEPT_PREFIX)) return { key, text, why: 'kept' };
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return { key, text, why: recordError('damaged', 'It is not valid JSON.') };
  }
  const checked = await readRecordValue(games, value);
  if (!checked.ok) return { key, text, why: checked };
  const { savedAt, imported, open } = isObject(value) ? value : {};
  const outcome = checked.logic.rules.outcome(checked.state);
  return {
    key,
    savedAt: typeof savedAt === 'number' && Math.abs(savedAt) < 8e15 ? savedAt : 0,
    imported: imported === true,
    open: !outcome || open === true,
    checked,
    outcome,
  };
}

export function sortOut<Match extends { savedAt: number }>(read: (Match | Unreadable)[]): MatchList<Match> {
  return {
    matches: read.filter((entry): entry is Match => 'savedAt' in entry).sort((a, b) => b.savedAt - a.savedAt),
    unreadable: read.filter((entry): entry is Unreadable => 'why' in entry),
  };
}

export function localEntries(storage: SafeStorage): [key: string, text: string][] {
  const keys = [...storage.keys(MATCH_PREFIX), ...storage.keys(KEPT_PREFIX)];
  return keys.map((key) => [key, storage.read(key) ?? '']);
}
