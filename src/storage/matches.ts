/**
 * Saved matches. A match in play is in local storage, where writes are synchronous.
 * A finished one moves to the archive (IndexedDB), which holds more.
 */

import type { MatchRecord } from '../match/record';
import { MATCH_PREFIX, type MatchStoreDeps } from './database';
import type { Library } from './library';
import { failureOf } from './safe-storage';
import { localEntries, type MatchList, readSaved, type SavedMatch, sortOut } from './saved-match';
import { type MatchResult, resultText } from './saved-result';

/** Where one tab saves one match. No other tab ever writes to it. */
export interface SaveSlot {
  key: string;
  /** Whether another tab has continued or deleted the match. From then on, nothing is saved here. */
  isTaken(): boolean;
  save(record: MatchRecord): void;
  /** Archives the match, once its result has been shown. */
  close(record: MatchRecord): Promise<void>;
}

export interface MatchStore extends Library {
  /** A match that is continued moves to a new slot, so that two tabs can't write over each other. */
  openSlot(continuing?: Pick<SavedMatch, 'key' | 'imported'>): SaveSlot;
  /**
   * Archives a finished online match under its id, so that a second copy replaces the first. It needs none of the
   * game's code, which a phone doesn't load. With no record, only the result is kept.
   */
  addOnline(result: MatchResult, record: MatchRecord | null, savedAt?: number): Promise<void>;
  /** A match as it is now. Another tab may have played on since it was listed. */
  find(key: string): Promise<SavedMatch | undefined>;
  /** Only what is in local storage. That is quick to read, and has every unfinished match played here. */
  recent(): Promise<MatchList>;
}

export function createMatchStore(deps: MatchStoreDeps): MatchStore {
  const { games, storage, archive, now, newId } = deps;
  const unarchived = new Map<string, string>();
  const report = (error: unknown): void => storage.failure.setState(failureOf(error), true);
  // Loaded when first needed, as playing a match needs none of it.
  const library = async (): Promise<Library> => (await import('./library')).createLibrary(deps, unarchived);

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
    async addOnline(result, record, savedAt = now()) {
      const text = record
        ? JSON.stringify({ ...record, seats: result.seats, savedAt })
        : resultText(result, savedAt);
      await archive.set(`${MATCH_PREFIX}online-${result.id}`, text).catch((error) => {
        report(error);
        throw error;
      });
    },
    async find(key) {
      const text =
        storage.read(key) ?? unarchived.get(key) ?? (await archive.get(key).catch(() => undefined));
      const saved = text === undefined ? undefined : await readSaved(games, key, String(text));
      return saved && 'checked' in saved ? saved : undefined;
    },
    recent: async () =>
      sortOut<SavedMatch>(
        await Promise.all(localEntries(storage).map(([key, text]) => readSaved(games, key, text))),
      ),
    all: async () => (await library()).all(),
    newest: async (count) => (await library()).newest(count),
    add: async (record, imported) => (await library()).add(record, imported),
    addTexts: async (texts) => (await library()).addTexts(texts),
    texts: async () => (await library()).texts(),
    remove: async (key) => (await library()).remove(key),
  };
}
