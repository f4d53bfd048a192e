/**
 * One file with everything that this browser keeps. It is JSON Lines: a header with the settings, players and
 * progress, and then one match on each line, so that a damaged line loses only that match.
 */
import * as z from 'zod/mini';
import { decodeText, parseRecordText } from '../match/parse-record-file';
import { MAX_RECORD_BYTES, RECORD_VERSION } from '../match/record';
import { isObject } from '../match/schema';
import { seatSchema } from '../match/seat';
import { EVENING_SCORE, type EveningScore } from './evening-score';
import type { MatchStore } from './matches';
import { mergePlayers, mergeProgress, mergeSettings } from './merge';
import { identifySeats, PLAYERS, type Player, type Players } from './players';
import { PROGRESS, type Progress } from './progress';
import { SETTINGS, type Settings } from './settings';
import { readStored, type StoredFormat, type StoredValue } from './stored-value';

const FORMAT = 'dumpster-dice/backup';
const VERSION = 1;
/** Near the longest string that a browser can hold. */
const MAX_BYTES = 400 * 1024 * 1024;

export interface Everything {
  settings: StoredValue<Settings>;
  players: StoredValue<Players>;
  progress: StoredValue<Progress>;
  score: StoredValue<EveningScore>;
  matches: MatchStore;
}

export type RestoreResult =
  | { ok: false; code: 'too-large' | 'not-a-backup' | 'newer' | 'damaged' }
  /** The counts are of what was added, and of the matches that the file has lost. */
  | { ok: true; players: number; matches: number; lost: number };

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

export async function makeBackup({
  settings,
  players,
  progress,
  score,
  matches,
}: Everything): Promise<string[]> {
  const texts = await matches.texts();
  const stored = <Value>({ version }: StoredFormat<Value>, { store }: StoredValue<Value>): object => ({
    version,
    ...store.getState(),
  });
  const header = {
    format: FORMAT,
    version: VERSION,
    matches: texts.length,
    settings: stored(SETTINGS, settings),
    players: stored(PLAYERS, players),
    progress: stored(PROGRESS, progress),
    score: stored(EVENING_SCORE, score),
  };
  const { all } = players.store.getState();
  return [JSON.stringify(header), ...texts.map((text) => lineOf(text, all))].map((line) => `${line}\n`);
}

export async function isBackup(file: Blob): Promise<boolean> {
  return decodeText(new Uint8Array(await file.slice(0, 200).arrayBuffer())).includes(`"${FORMAT}"`);
}

function parseLine(line: string): unknown {
  const parsed = line.length > MAX_RECORD_BYTES ? null : parseRecordText(line);
  return parsed?.ok ? parsed.value : undefined;
}

/** Adds what is in the file to what is here. Nothing is removed, and restoring twice adds nothing more. */
export async function restoreBackup(file: Blob, into: Everything): Promise<RestoreResult> {
  if (!(await isBackup(file))) return { ok: false, code: 'not-a-backup' };
  if (file.size > MAX_BYTES) return { ok: false, code: 'too-large' };
  const [first, ...lines] = decodeText(new Uint8Array(await file.arrayBuffer())).match(/[^\r\n]+/g) ?? [''];
  const header = parseLine(first);
  if (!isObject(header)) return { ok: false, code: 'damaged' };
  const parts = [header, header.settings, header.players, header.progress, header.score];
  if (parts.some((part) => isObject(part) && Number(part.version) > VERSION))
    return { ok: false, code: 'newer' };
  const settings = readStored(SETTINGS, header.settings);
  const players = readStored(PLAYERS, header.players);
  const progress = readStored(PROGRESS, header.progress);
  const score = readStored(EVENING_SCORE, header.score);
  if (!settings || !players || !progress || !score) return { ok: false, code: 'damaged' };

  into.players.reload();
  const playersBefore = into.players.store.getState().all.length;
  into.players.change((here) => mergePlayers(here, players));
  into.settings.change((here) => mergeSettings(here, settings, players.all));
  into.progress.change((here) => mergeProgress(here, progress));
  into.score.change((here) => (here.lastResultAt < score.lastResultAt ? score : here));
  const texts = lines.flatMap((line) => {
    const value = parseLine(line);
    return value === undefined ? [] : [typeof value === 'string' ? value : JSON.stringify(value)];
  });
  return {
    ok: true,
    players: into.players.store.getState().all.length - playersBefore,
    matches: await into.matches.addTexts(texts),
    lost: Math.max(0, (Number(header.matches) || 0) - texts.length),
  };
}
