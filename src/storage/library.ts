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
import { type MatchResult, resultText, summariseResult } from './saved-result';

export interface Library {
  all(): Promise<MatchList<MatchSummary>>;
  /** Archives a match that was not played in a slot, unless it is there already. Returns its key. */
  add(record: MatchRecord, imported: boolean): Promise<string>;
  /** Archives a match that has a result and no record, unless it is there already. */
  addResult(result: MatchResult): Promise<void>;
  /** Archives stored texts from a backup, but none that is there already. Returns how many were added. */
  addTexts(texts: readonly string[]): Promise<number>;
  /** The text of everything that is listed, readable or not. */
  texts(): Promise<string[]>;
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
  { games, storage, archive, summaries, now, newId }: MatchStoreDeps,
  unarchived: Map<string, string>,
): Library {
  const report = (error: unknown): undefined => void storage.failure.setState(failureOf(error), true);

  function isCurrent(stored: unknown, length: number | null): stored is StoredSummary {
    if (!isObject(stored) || stored.version !== SUMMARY_VERSION || stored.length !== length) return false;
    // A newer release may have summarised a game that this one doesn't have.
    return isObject(stored.summary) && Object.hasOwn(games, String(stored.summary.game));
  }

  async function summariseText(key: string, text: string): Promise<MatchSummary | Unreadable> {
    const read = summariseResult(games, key, text) ?? (await readSaved(games, key, text));
    return 'checked' in read ? summarise(read) : read;
  }

  async function readAndSummarise(
    key: string,
    local?: string,
  ): Promise<MatchSummary | Unreadable | undefined> {
    const text = local ?? (await archive.get(key).catch(report));
    return text === undefined ? undefined : summariseText(key, String(text));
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

  /** Returns the match's key, and whether it was stored now. `known` is what is stored, by fingerprint. */
  async function store(
    text: string,
    match: MatchSummary,
    known: Map<string, MatchSummary>,
  ): Promise<{ key: string; isNew: boolean }> {
    const copy = known.get(match.fingerprint);
    if (copy && (match.imported || !copy.imported)) return { key: copy.key, isNew: false };
    // A match that was played here counts, even if a file of it came first.
    if (copy) await remove(copy.key);
    // Two tabs that add the same match at once write to the same key.
    const key = MATCH_PREFIX + match.fingerprint;
    known.set(match.fingerprint, { ...match, key });
    // The title's Continue looks only in local storage.
    if (match.open && !match.imported && storage.write(key, text)) return { key, isNew: true };
    await archive.set(key, text).catch((error) => {
      unarchived.set(key, text);
      report(error);
    });
    return { key, isNew: true };
  }

  const byFingerprint = ({ matches }: MatchList<MatchSummary>): Map<string, MatchSummary> =>
    new Map(matches.map((match) => [match.fingerprint, match]));

  async function addText(text: string): Promise<string> {
    const match = await summariseText('', text);
    if ('why' in match) throw new Error(match.why);
    return (await store(text, match, byFingerprint(await all()))).key;
  }

  async function addTexts(texts: readonly string[]): Promise<number> {
    const list = await all();
    const known = byFingerprint(list);
    let added = 0;
    for (const text of texts) {
      const match = await summariseText('', text);
      if (!('why' in match)) added += Number((await store(text, match, known)).isNew);
      // What can't be read now is kept too, as a newer version may read it.
      else if (list.unreadable.every((each) => each.text !== text))
        await archive.set(MATCH_PREFIX + newId(), text).catch(report);
    }
    return added;
  }

  async function texts(): Promise<string[]> {
    const archived = (await archive.entries().catch(report)) ?? [];
    return [...new Map([...archived, ...unarchived, ...localEntries(storage)]).values()].map(String);
  }

  return {
    all,
    add: (record, imported) => addText(JSON.stringify({ ...record, savedAt: now(), imported })),
    addResult: async (result) => void (await addText(resultText(result, now()))),
    addTexts,
    texts,
    remove,
  };
}
