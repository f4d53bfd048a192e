/**
 * Saved matches. A match in play is in local storage, where writes are synchronous.
 * A finished one moves to the archive (IndexedDB), which holds more.
 */
import type { GameCatalogue } from '../match/game';
import { readRecordValue } from '../match/read-record';
import type { MatchRecord } from '../match/record';
import { type CheckedRecord, describeRecordError } from '../match/replay';
import type { Outcome } from '../match/rules';
import { isObject } from '../match/schema';
import { failureOf, type SafeStorage } from './safe-storage';
import { BACKUP_PREFIX } from './settings';

export interface Archive {
  entries(): Promise<[key: string, text: unknown][]>;
  get(key: string): Promise<unknown>;
  set(key: string, text: string): Promise<void>;
  remove(key: string): Promise<void>;
}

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
interface Unreadable {
  key: string;
  text: string;
  why: string;
}

export interface MatchList {
  /** Newest first. */
  matches: SavedMatch[];
  unreadable: Unreadable[];
}

/** Where one tab saves one match. No other tab ever writes to it. */
export interface SaveSlot {
  key: string;
  /** Whether another tab has continued or deleted the match. From then on, nothing is saved here. */
  isTaken(): boolean;
  save(record: MatchRecord): void;
  /** Archives the match, once its result has been shown. */
  close(record: MatchRecord): Promise<void>;
}

export interface MatchStore {
  /** A match that is continued moves to a new slot, so that two tabs can't write over each other. */
  openSlot(continuing?: Pick<SavedMatch, 'key' | 'imported'>): SaveSlot;
  /** A match as it is now. Another tab may have played on since it was listed. */
  find(key: string): Promise<SavedMatch | undefined>;
  /** Archives a match that was not played in a slot, and returns its key. */
  add(record: MatchRecord, imported: boolean): Promise<string>;
  /** Only what is in local storage. That is quick to read, and has every unfinished match played here. */
  recent(): Promise<MatchList>;
  all(): Promise<MatchList>;
  remove(key: string): Promise<void>;
}

const MATCH_PREFIX = 'match/';

async function readSaved(games: GameCatalogue, key: string, text: string): Promise<SavedMatch | Unreadable> {
  if (key.startsWith(BACKUP_PREFIX))
    return { key, text, why: 'Settings that are damaged, or from a newer version.' };
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return { key, text, why: 'A saved match that is damaged: it is not valid JSON.' };
  }
  const checked = await readRecordValue(games, value);
  if (!checked.ok)
    return { key, text, why: `A saved match that can't be read. ${describeRecordError(checked)}` };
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

async function listMatches(games: GameCatalogue, entries: Map<string, string>): Promise<MatchList> {
  const read = await Promise.all([...entries].map(([key, text]) => readSaved(games, key, text)));
  return {
    matches: read.filter((entry) => 'checked' in entry).sort((a, b) => b.savedAt - a.savedAt),
    unreadable: read.filter((entry) => 'why' in entry),
  };
}

interface MatchStoreDeps {
  games: GameCatalogue;
  storage: SafeStorage;
  archive: Archive;
  now(): number;
  newId(): string;
}

export function createMatchStore({ games, storage, archive, now, newId }: MatchStoreDeps): MatchStore {
  /** The last match that could not be archived, so that it can still be replayed in this visit. */
  let unarchived: { key: string; text: string } | undefined;
  const report = (error: unknown): void => storage.failure.setState(failureOf(error), true);

  function localEntries(): [string, string][] {
    const keys = [...storage.keys(MATCH_PREFIX), ...storage.keys(BACKUP_PREFIX)];
    return keys.map((key) => [key, storage.read(key) ?? '']);
  }

  return {
    openSlot(continuing) {
      const key = MATCH_PREFIX + newId();
      const imported = continuing?.imported || undefined;
      let replaces = continuing?.key;
      let closed = false;
      let stored = false;
      const isTaken = (): boolean => stored && !closed && storage.read(key) === null;
      const dropOld = (): void => {
        if (replaces) {
          storage.remove(replaces);
          if (imported) archive.remove(replaces).catch(report);
        }
        replaces = undefined;
      };
      const write = (record: MatchRecord): string => {
        const text = JSON.stringify({ ...record, savedAt: now(), open: !closed, imported });
        if (storage.write(key, text)) {
          stored = true;
          dropOld();
        }
        return text;
      };
      return {
        key,
        isTaken,
        save: (record) => void (closed || isTaken() || write(record)),
        async close(record) {
          if (isTaken()) return;
          closed = true;
          // If the archive fails, the match simply stays in local storage.
          const archived = await archive.set(key, write(record)).then(
            () => true,
            () => false,
          );
          if (!archived) return;
          storage.remove(key);
          dropOld();
        },
      };
    },
    async find(key) {
      const text =
        storage.read(key) ??
        (unarchived?.key === key ? unarchived.text : await archive.get(key).catch(() => undefined));
      const saved = text === undefined ? undefined : await readSaved(games, key, String(text));
      return saved && 'checked' in saved ? saved : undefined;
    },
    async add(record, imported) {
      const entry = {
        key: MATCH_PREFIX + newId(),
        text: JSON.stringify({ ...record, savedAt: now(), imported }),
      };
      await archive.set(entry.key, entry.text).catch((error) => {
        unarchived = entry;
        report(error);
      });
      return entry.key;
    },
    recent: () => listMatches(games, new Map(localEntries())),
    async all() {
      const local = localEntries();
      const archived = await archive.entries().catch((error) => void report(error));
      const texts = (archived ?? []).map(([key, text]): [string, string] => [String(key), String(text)]);
      return listMatches(games, new Map([...texts, ...local]));
    },
    async remove(key) {
      storage.remove(key);
      await archive.remove(key).catch(report);
    },
  };
}
