/**
 * Lists the saved matches from their summaries. A record is replayed once, and its summary is kept for next time.
 * A summary's key tells its date and whether it is current, so only the summaries that are asked for are read.
 */
import { isObject } from '../match/schema';
import { type MatchStoreDeps, SUMMARY_PREFIX } from './database';
import { type MatchSummary, SUMMARY_VERSION, summarise } from './match-summary';
import { failureOf } from './safe-storage';
import { localEntries, type MatchList, readSaved, sortOut, type Unreadable } from './saved-match';
import { summariseResult } from './saved-result';

export interface MatchPage extends MatchList<MatchSummary> {
  /** Whether there are older matches than these. */
  hasMore: boolean;
}

export interface Listing {
  /** The newest matches, up to `count`, and everything that can't be read. */
  newest(count: number): Promise<MatchPage>;
  summariseText(key: string, text: string): Promise<MatchSummary | Unreadable>;
  forget(key: string): Promise<void>;
}

interface SummaryKey {
  text: string;
  version: number;
  savedAt: number;
  /** The length of a record in local storage, which grows as it is played. 0 for one in the archive. */
  length: number;
  game: string;
  match: string;
}

/** Records are summarised so many at a time, which keeps the page alive and the transactions few. */
const BATCH = 100;

/** Summaries are only a cache: if they can't be read or written, the records are replayed instead. */
const ignore = (): undefined => undefined;

function keyText({ savedAt, game, key }: MatchSummary, length: number): string {
  return SUMMARY_PREFIX + [SUMMARY_VERSION, savedAt, length, game, key].join(' ');
}

function readKey(text: string): SummaryKey {
  const [version, savedAt, length, game, ...match] = text.slice(SUMMARY_PREFIX.length).split(' ');
  return {
    text,
    version: Number(version),
    savedAt: Number(savedAt),
    length: Number(length),
    game,
    match: match.join(' '),
  };
}

export function createListing({ games, storage, archive, summaries }: MatchStoreDeps): Listing {
  const report = (error: unknown): undefined => void storage.failure.setState(failureOf(error), true);
  const summaryKeys = async (): Promise<SummaryKey[]> =>
    ((await summaries.keys().catch(ignore)) ?? []).map(readKey);

  async function summariseText(key: string, text: string): Promise<MatchSummary | Unreadable> {
    const read = summariseResult(games, key, text) ?? (await readSaved(games, key, text));
    return 'checked' in read ? summarise(read) : read;
  }

  async function summariseAll(
    keys: string[],
    local: Map<string, string>,
  ): Promise<(MatchSummary | Unreadable)[]> {
    const entries: (MatchSummary | Unreadable)[] = [];
    for (let from = 0; from < keys.length; from += BATCH) {
      const reading = keys.slice(from, from + BATCH).map(async (key) => {
        const text = local.get(key) ?? (await archive.get(key).catch(report));
        return text === undefined ? [] : [await summariseText(key, String(text))];
      });
      const batch = (await Promise.all(reading)).flat();
      entries.push(...batch);
      const { matches } = sortOut<MatchSummary>(batch);
      summaries
        .setMany(matches.map((each) => [keyText(each, local.get(each.key)?.length ?? 0), each]))
        .catch(ignore);
    }
    return entries;
  }

  async function newest(count: number): Promise<MatchPage> {
    const local = new Map(localEntries(storage));
    const [archived = [], cached] = await Promise.all([archive.keys().catch(report), summaryKeys()]);
    const missing = new Set([...archived.map(String), ...local.keys()]);
    const current: SummaryKey[] = [];
    for (const key of cached) {
      // A newer release may have summarised a game that this one doesn't have.
      const isCurrent =
        key.version === SUMMARY_VERSION &&
        key.length === (local.get(key.match)?.length ?? 0) &&
        Object.hasOwn(games, key.game);
      if (isCurrent && missing.delete(key.match)) current.push(key);
      else summaries.remove(key.text).catch(ignore);
    }
    const wanted = current.sort((a, b) => b.savedAt - a.savedAt).slice(0, count);
    const values = (await summaries.getMany(wanted.map(({ text }) => text)).catch(ignore)) ?? [];
    const known: MatchSummary[] = [];
    for (const [index, { match }] of wanted.entries()) {
      const value: unknown = values[index];
      if (isObject(value) && value.key === match) known.push(value as unknown as MatchSummary);
      else missing.add(match);
    }
    const { matches, unreadable } = sortOut<MatchSummary>([
      ...known,
      ...(await summariseAll([...missing], local)),
    ]);
    return {
      matches: matches.slice(0, count),
      unreadable,
      hasMore: Math.max(matches.length, current.length) > count,
    };
  }

  async function forget(match: string): Promise<void> {
    const own = (await summaryKeys()).filter((key) => key.match === match);
    await Promise.all(own.map(({ text }) => summaries.remove(text).catch(ignore)));
  }

  return { newest, summariseText, forget };
}
