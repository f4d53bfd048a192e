/**
 * One file with everything that this browser keeps. It is JSON Lines: a header with the settings, players and
 * progress, and then one match on each line, so that a damaged line loses only that match.
 */
import * as z from 'zod/mini';
import { decodeText, GARBLED, parseRecordText } from '../match/parse-record-file';
import { MAX_RECORD_BYTES, RECORD_VERSION } from '../match/record';
import { isObject } from '../match/schema';
import { seatSchema } from '../match/seat';
import { EVENING_SCORE, type EveningScore } from './evening-score';
import type { MatchStore } from './matches';
import { mergePlayers, mergeSettings } from './merge';
import { identifySeats, PLAYERS, type Player, type Players } from './players';
import { SETTINGS, type Settings } from './settings';
import { readStored, type StoredValue } from './stored-value';

const FORMAT = 'dumpster-dice/backup';
const VERSION = 1;
/** Near the longest string that a browser can hold. */
const MAX_BYTES = 400 * 1024 * 1024;
const SAMPLE_BYTES = 1024 * 1024;
const MAX_MATCHES = 100_000;
/** A real backup has a few lines that are not matches, such as damaged settings that the browser kept. */
const MAX_OTHER_LINES = 100;

export interface Everything<Progress> {
  settings: StoredValue<Settings>;
  players: StoredValue<Players>;
  /** What is in it is the games' own business. */
  progress: StoredValue<Progress>;
  mergeProgress(here: Progress, backup: Progress): Progress;
  score: StoredValue<EveningScore>;
  matches: MatchStore;
}

export type RestoreResult =
  | { ok: false; code: 'too-large' | 'not-a-backup' | 'newer' | 'damaged' | 'junk' }
  | {
      ok: true;
      /** How many were added. */
      players: number;
      matches: number;
      /** How many matches the file has lost. */
      lost: number;
      /** Set if any line is not UTF-8. `header` means that the first is among them, so only matches were added. */
      garbled?: 'header' | 'matches';
    };

/** A match from a newer version is left as it is. */
const hasSeats = z.looseObject({
  version: z.number().check(z.lte(RECORD_VERSION)),
  seats: z.array(z.looseObject(z.pick(seatSchema, { name: true, bot: true, player: true }).shape)),
});

/** Text that can't be read goes in as a JSON string. */
function lineOf(text: string, profiles: readonly Player[]): string {
  const parsed = parseRecordText(text);
  if (!parsed.ok || !isObject(parsed.value)) return JSON.stringify(text);
  const seats = hasSeats.safeParse(parsed.value).data?.seats;
  if (!seats) return JSON.stringify(parsed.value);
  // A name from before there were profiles may be somebody else's in the other browser.
  const identified = identifySeats(seats, profiles).map((seat, index) => (seat.bot ? seats[index] : seat));
  return JSON.stringify({ ...parsed.value, seats: identified });
}

export async function makeBackup<Progress>({
  settings,
  players,
  progress,
  score,
  matches,
}: Everything<Progress>): Promise<string[]> {
  const texts = await matches.texts();
  const stored = <Value>({ format, store }: StoredValue<Value>): object => ({
    version: format.version,
    ...store.getState(),
  });
  const header = {
    format: FORMAT,
    version: VERSION,
    matches: texts.length,
    settings: stored(settings),
    players: stored(players),
    progress: stored(progress),
    score: stored(score),
  };
  const { all } = players.store.getState();
  const lines = [JSON.stringify(header), ...texts.map((text) => lineOf(text, all))];
  // A name may really hold U+FFFD. Escaped, it is not taken for damage.
  return lines.map((line) => `${line.replaceAll('\ufffd', '\\ufffd')}\n`);
}

export async function isBackup(file: Blob): Promise<boolean> {
  return decodeText(new Uint8Array(await file.slice(0, 200).arrayBuffer())).includes(`"${FORMAT}"`);
}

function parseLine(line: string): unknown {
  const parsed = line.length > MAX_RECORD_BYTES ? null : parseRecordText(line);
  return parsed?.ok ? parsed.value : undefined;
}

/** One at a time, as a list of every line in a file of junk would fill the memory. */
async function linesOf(file: Blob): Promise<IterableIterator<string[]>> {
  return decodeText(new Uint8Array(await file.arrayBuffer())).matchAll(/\S[^\r\n]*/g);
}

const isMatch = (value: unknown): boolean =>
  isObject(value) && String(value.format).startsWith('dumpster-dice/') && Array.isArray(value.seats);

/** The stored texts in these lines. It gives up early on a file that is mostly something else. */
function readTexts(lines: Iterable<string[]>): { texts: string[]; garbled: boolean } | 'junk' | 'too-large' {
  const texts: string[] = [];
  let [matches, others, garbled] = [0, 0, false];
  for (const [line] of lines) {
    const value = parseLine(line);
    if (isMatch(value)) matches++;
    else if (++others > matches + MAX_OTHER_LINES) return 'junk';
    if (matches > MAX_MATCHES) return 'too-large';
    if (GARBLED.test(line)) garbled = true;
    else if (typeof value === 'string') texts.push(value);
    else if (isObject(value)) texts.push(JSON.stringify(value));
  }
  return { texts, garbled };
}

/** Adds what is in the file to what is here. Nothing is removed, and restoring twice adds nothing more. */
export async function restoreBackup<Progress>(
  file: Blob,
  into: Everything<Progress>,
): Promise<RestoreResult> {
  if (!(await isBackup(file))) return { ok: false, code: 'not-a-backup' };
  if (file.size > MAX_BYTES) return { ok: false, code: 'too-large' };
  // The start of a large file is enough to tell junk, and is read at once.
  if (readTexts(await linesOf(file.slice(0, SAMPLE_BYTES))) === 'junk') return { ok: false, code: 'junk' };
  const lines = await linesOf(file);
  const first = lines.next().value?.[0] ?? '';
  const parsed = parseLine(first);
  const header = isObject(parsed) ? parsed : {};
  const parts = [header, header.settings, header.players, header.progress, header.score];
  if (parts.some((part) => isObject(part) && Number(part.version) > VERSION))
    return { ok: false, code: 'newer' };
  const settings = readStored(SETTINGS, header.settings);
  const players = readStored(PLAYERS, header.players);
  const progress = readStored(into.progress.format, header.progress);
  const score = readStored(EVENING_SCORE, header.score);
  const isWhole = settings && players && progress && score;
  const headerIsGarbled = GARBLED.test(first);
  if (!isWhole && !headerIsGarbled) return { ok: false, code: 'damaged' };
  const read = readTexts(lines);
  if (typeof read === 'string') return { ok: false, code: read };

  into.players.reload();
  const playersBefore = into.players.store.getState().all.length;
  if (isWhole && !headerIsGarbled) {
    into.players.change((here) => mergePlayers(here, players));
    into.settings.change((here) => mergeSettings(here, settings, players.all));
    into.progress.change((here) => into.mergeProgress(here, progress));
    into.score.change((here) => (here.lastResultAt < score.lastResultAt ? score : here));
  }
  return {
    ok: true,
    players: into.players.store.getState().all.length - playersBefore,
    matches: await into.matches.addTexts([...new Set(read.texts)]),
    lost: Math.max(0, (Number(header.matches) || 0) - read.texts.length),
    garbled: headerIsGarbled ? 'header' : read.garbled ? 'matches' : undefined,
  };
}
