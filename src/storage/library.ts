/** Lists, adds and deletes saved matches. */
import type { MatchRecord } from '../match/record';
import { MATCH_PREFIX, type MatchStoreDeps } from './database';
import { createListing, type Listing } from './listing';
import type { MatchSummary } from './match-summary';
import { failureOf } from './safe-storage';
import { localEntries, type MatchList } from './saved-match';

export interface Library extends Pick<Listing, 'newest'> {
  all(): Promise<MatchList<MatchSummary>>;
  /** Archives a match that was not played in a slot, unless it is there already. Returns its key. */
  add(record: MatchRecord, imported: boolean): Promise<string>;
  /** Archives stored texts from a backup, but none that is there already. Returns how many were added. */
  addTexts(texts: readonly string[]): Promise<number>;
  /** The text of everything that is listed, readable or not. */
  texts(): Promise<string[]>;
  /** Returns a function that puts the match back as it was. */
  remove(key: string): Promise<() => Promise<void>>;
}

/** `unarchived` takes a match that could not be archived, so that it can still be replayed in this visit. */
export function createLibrary(deps: MatchStoreDeps, unarchived: Map<string, string>): Library {
  const { storage, archive, now, newId } = deps;
  const { newest, summariseText, forget } = createListing(deps);
  const report = (error: unknown): undefined => void storage.failure.setState(failureOf(error), true);

  async function all(): Promise<MatchList<MatchSummary>> {
    const { matches, unreadable } = await newest(Infinity);
    return { matches, unreadable };
  }

  async function remove(key: string): Promise<() => Promise<void>> {
    const local = storage.read(key);
    const archived = await archive.get(key).catch(report);
    storage.remove(key);
    await Promise.all([archive.remove(key).catch(report), forget(key)]);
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

  async function add(record: MatchRecord, imported: boolean): Promise<string> {
    const text = JSON.stringify({ ...record, savedAt: now(), imported });
    const match = await summariseText('', text);
    if ('why' in match) throw new Error('The match could not be read back.', { cause: match.why });
    return (await store(text, match, byFingerprint(await all()))).key;
  }

  async function addTexts(texts: readonly string[]): Promise<number> {
    const list = await all();
    const known = byFingerprint(list);
    const played = new Map(
      list.matches.filter(({ imported }) => !imported).map((match) => [match.opening, match]),
    );
    let added = 0;
    for (const text of texts) {
      const match = await summariseText('', text);
      if ('why' in match) {
        // What can't be read now is kept too, as a newer version may read it.
        const isNew = list.unreadable.every((each) => each.text !== text);
        if (isNew) await archive.set(MATCH_PREFIX + newId(), text).catch(report);
        continue;
      }
      // The match may have gone on since, here or there. The stage that is further on is kept.
      const stage = match.imported ? undefined : played.get(match.opening);
      if (stage && !match.outcome && match.moves <= stage.moves) continue;
      const { key, isNew } = await store(text, match, known);
      if (stage && !stage.outcome && stage.key !== key) await remove(stage.key);
      added += Number(isNew);
    }
    return added;
  }

  async function texts(): Promise<string[]> {
    const keys = (await archive.keys().catch(report)) ?? [];
    const values = (await archive.getMany(keys).catch(report)) ?? [];
    const archived = values.map((value, index): [string, unknown] => [keys[index], value]);
    return [...new Map([...archived, ...unarchived, ...localEntries(storage)]).values()].map(String);
  }

  return {
    all,
    newest,
    add,
    addTexts,
    texts,
    remove,
  };
}
