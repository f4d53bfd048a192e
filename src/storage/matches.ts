/**
 * Saved matches. One in play lives on the shelf, where a write is done before the next line runs.
 * A finished one moves to the archive, which is larger.
 */

import { readRecordValue } from '../match/read-record';
import type { MatchRecord } from '../match/record';
import { describeFault, type Replayed } from '../match/replay';
import type { Outcome } from '../match/rules';
import { isObject } from '../match/schema';
import { type Shelf, troubleOf } from './safe-storage';
import { KEPT_PREFIX } from './settings';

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
  replayed: Replayed;
  outcome: Outcome | null;
}

/** Data that is damaged or from a newer version. It stays until the player deletes it. */
export interface Unreadable {
  key: string;
  text: string;
  why: string;
}

export interface Listing {
  /** Newest first. */
  matches: SavedMatch[];
  unreadable: Unreadable[];
}

/** Where one tab saves one match. No other tab ever writes to it. */
export interface SaveSlot {
  key: string;
  save(record: MatchRecord): void;
  /** Archives the match, once its result has been shown. */
  close(record: MatchRecord): Promise<void>;
}

export interface Matches {
  /** A match that is continued moves to a new slot, so that two tabs can't write over each other. */
  openSlot(continuing?: Pick<SavedMatch, 'key' | 'imported'>): SaveSlot;
  /** A match as it is now. Another tab may have played on since it was listed. */
  find(key: string): Promise<SavedMatch | undefined>;
  /** Archives a match that was not played in a slot. */
  add(record: MatchRecord, imported: boolean): Promise<void>;
  /** Only what is on the shelf, which is quick and has every unfinished match that was played here. */
  recent(): Promise<Listing>;
  all(): Promise<Listing>;
  remove(key: string): Promise<void>;
}

const MATCH_PREFIX = 'match/';

async function readSaved(key: string, text: string): Promise<SavedMatch | Unreadable> {
  if (key.startsWith(KEPT_PREFIX))
    return { key, text, why: 'Settings that are damaged, or from a newer version.' };
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return { key, text, why: 'A saved match that is damaged: it is not valid JSON.' };
  }
  const replayed = await readRecordValue(value);
  if (!replayed.ok) return { key, text, why: `A saved match that can't be read. ${describeFault(replayed)}` };
  const { savedAt, imported, open } = isObject(value) ? value : {};
  const outcome = replayed.kit.rules.outcome(replayed.state);
  return {
    key,
    savedAt: typeof savedAt === 'number' && Math.abs(savedAt) < 8e15 ? savedAt : 0,
    imported: imported === true,
    open: !outcome || open === true,
    replayed,
    outcome,
  };
}

async function listing(entries: Map<string, string>): Promise<Listing> {
  const read = await Promise.all([...entries].map(([key, text]) => readSaved(key, text)));
  return {
    matches: read.filter((entry) => 'replayed' in entry).sort((a, b) => b.savedAt - a.savedAt),
    unreadable: read.filter((entry) => 'why' in entry),
  };
}

export function createMatches(
  shelf: Shelf,
  archive: Archive,
  now: () => number,
  newId: () => string,
): Matches {
  const report = (error: unknown): void => shelf.trouble.setState(troubleOf(error), true);

  function onShelf(): [string, string][] {
    const keys = [...shelf.keys(MATCH_PREFIX), ...shelf.keys(KEPT_PREFIX)];
    return keys.map((key) => [key, shelf.read(key) ?? '']);
  }

  return {
    openSlot(continuing) {
      const key = MATCH_PREFIX + newId();
      const imported = continuing?.imported || undefined;
      let replaces = continuing?.key;
      let closed = false;
      const dropOld = (): void => {
        if (replaces) {
          shelf.remove(replaces);
          if (imported) archive.remove(replaces).catch(report);
        }
        replaces = undefined;
      };
      const write = (record: MatchRecord): string => {
        const text = JSON.stringify({ ...record, savedAt: now(), open: !closed, imported });
        if (shelf.write(key, text)) dropOld();
        return text;
      };
      return {
        key,
        save: (record) => void (closed || write(record)),
        async close(record) {
          closed = true;
          // If the archive fails, the match simply stays on the shelf.
          const archived = await archive.set(key, write(record)).then(
            () => true,
            () => false,
          );
          if (!archived) return;
          shelf.remove(key);
          dropOld();
        },
      };
    },
    async find(key) {
      const text = shelf.read(key) ?? (await archive.get(key).catch(() => undefined));
      const saved = text === undefined ? undefined : await readSaved(key, String(text));
      return saved && 'replayed' in saved ? saved : undefined;
    },
    add: (record, imported) =>
      archive
        .set(MATCH_PREFIX + newId(), JSON.stringify({ ...record, savedAt: now(), imported }))
        .catch(report),
    recent: () => listing(new Map(onShelf())),
    async all() {
      const shelved = onShelf();
      const archived = await archive.entries().catch((error) => void report(error));
      const texts = (archived ?? []).map(([key, text]): [string, string] => [String(key), String(text)]);
      return listing(new Map([...texts, ...shelved]));
    },
    async remove(key) {
      shelf.remove(key);
      await archive.remove(key).catch(report);
    },
  };
}
