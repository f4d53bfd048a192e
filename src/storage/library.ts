/** Lists, adds and deletes saved matches. A record is replayed once, and its summary is kept for next time. */
import type { MatchRecord } from '../match/record';
import { isObject } from '../match/schema';
import { type MatchSummary, SUMMARY_VERSION, summarise } from './match-summary';
import type { MatchStoreDeps } from './matches';
import { failureOf } from './safe-storage';
import {
  localEntries,
  MATCH_PREFIX,
  type MatchList,
  readSaved,
  sortOut,
  type Unreadable,
} from './saved-match';

export interface Library {
  all(): Promise<MatchList<MatchSummary>>;
  /** Archives a match that was not played in a slot, unless it is there already. Returns its key. */
  add(record: MatchRecord, imported: boolean): Promise<string>;
  /** Returns a function that puts the match back as it was. */
  remove(key: string): Promise<() => Promise<void>>;
}

interface StoredSummary {
  version: number;
  /** The length of a record in local storage, which grows as it is played. Null for one in the archive. */
  length: number | null;
  summary: MatchSummary;
}

/** Records are summarised so many at a time, which keeps the page alive and the transactions few. */
const BATCH = 100;

/** Summaries are only a cache: if they can't be read or written, the records are replayed instead. */
const ignore = (): undefined => undefined;

/** `unarchived` takes a match that could not be archived, so that it can still be replayed in this visit. */
export function createLibrary(
  { games, storage, archive, summaries, now }: MatchStoreDeps,
  unarchived: Map<string, string>,
): Library {
  const report = (error: unknown): undefined => void storage.failure.setState(failureOf(error), true);

  function isCurrent(stored: unknown, length: number | null): stored is StoredSummary {
    if (!isObject(stored) || stored.version !== SUMMARY_VERSION || stored.length !== length) return false;
    // A newer release may have summarised a game that this one doesn't have.
    return isObject(stored.summary) && Object.hasOwn(games, String(stored.summary.game));
  }

  async function readAndSummarise(
    key: string,
    local?: string,
  ): Promise<MatchSummary | Unreadable | undefined> {
    const text = local ?? (await archive.get(key).catch(report));
    if (text === undefined) return undefined;
    const saved = await readSaved(games, key, String(text));
    return 'checked' in saved ? summarise(saved) : saved;
  }

  async function all(): Promise<MatchList<MatchSummary>> {
    const local = new Map(localEntries(storage));
    const [archived = [], cached] = await Promise.all([
      archive.keys().catch(report),
      summaries.entries().catch(ignore),
    ]);
    const keys = new Set([...archived.map(String), ...local.keys()]);
    const known = new Map(cached);
    const entries: (MatchSummary | Unreadable)[] = [];
    const stale: string[] = [];
    const lengthOf = (key: string): number | null => local.get(key)?.length ?? null;
    for (const key of keys) {
      const stored = known.get(key);
      if (isCurrent(stored, lengthOf(key))) entries.push(stored.summary);
      else stale.push(key);
    }
    for (let from = 0; from < stale.length; from += BATCH) {
      const read = await Promise.all(
        stale.slice(from, from + BATCH).map((key) => readAndSummarise(key, local.get(key))),
      );
      const batch = read.filter((entry) => entry !== undefined);
      entries.push(...batch);
      const toStore = sortOut<MatchSummary>(batch).matches.map((summary): [string, StoredSummary] => [
        summary.key,
        { version: SUMMARY_VERSION, length: lengthOf(summary.key), summary },
      ]);
      summaries.setMany(toStore).catch(ignore);
    }
    for (const key of known.keys()) if (!keys.has(key)) summaries.remove(key).catch(ignore);
    return sortOut(entries);
  }

  async function remove(key: string): Promise<() => Promise<void>> {
    const local = storage.read(key);
    const archived = await archive.get(key).catch(report);
    storage.remove(key);
    await Promise.all([archive.remove(key).catch(report), summaries.remove(key).catch(ignore)]);
    return async () => {
      if (local !== null) storage.write(key, local);
      if (archived !== undefined) await archive.set(key, archived).catch(report);
    };
  }

  async function add(record: MatchRecord, imported: boolean): Promise<string> {
    const text = JSON.stringify({ ...record, savedAt: now(), imported });
    const saved = await readSaved(games, '', text);
    if ('why' in saved) throw new Error(saved.why);
    const { fingerprint } = summarise(saved);
    const copy = (await all()).matches.find((match) => match.fingerprint === fingerprint);
    if (copy && (imported || !copy.imported)) return copy.key;
    // A match that was played here counts, even if a file of it came first.
    if (copy) await remove(copy.key);
    // Two tabs that add the same match at once write to the same key.
    const key = MATCH_PREFIX + fingerprint;
    await archive.set(key, text).catch((error) => {
      unarchived.set(key, text);
      report(error);
    });
    return key;
  }

  return { all, add, remove };
}
