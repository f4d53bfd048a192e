/** All that a server says to a page. */

import type { GameId } from '../games/definitions';
import type { ColourId } from '../match/colours';
import type { Update } from '../match/protocol';
import type { MatchRecord, MatchSetup } from '../match/record';
import type { Seat } from '../match/rules';
import { decodeClip, encodeClip } from '../physics/clip-codec';
import type { Emote } from './messages';

/** What the health route names itself, by which a page knows a game server from any other. */
export const SERVICE = 'dumpster-dice';

export type PersonId = number;

/** A seat in the next match. Its bot plays it unless a person sits there. */
export interface Chair {
  colour: ColourId;
  botName: string;
  bot: string;
  person: PersonId | null;
}

export interface PersonView {
  id: PersonId;
  name: string;
  ready: boolean;
  away: boolean;
}

export interface RoomView {
  code: string;
  host: PersonId;
  game: GameId;
  options: MatchSetup['options'];
  chairs: Chair[];
  people: PersonView[];
  /** Who has each seat of the match in play, or null between matches. */
  players: (PersonId | null)[] | null;
}

/** A bot is playing the seat in each case but `dropped`. */
export type Absence = 'dropped' | 'away' | 'idle' | 'left';

export interface TableStatus {
  /** The match is waiting for pages to load it. */
  held: boolean;
  absences: { seat: Seat; why: Absence }[];
  turns: { seat: Seat; msLeft: number }[];
}

type MoveUpdate = Update & { type: 'move' };
export type SyncUpdate = Update & { type: 'sync' };
export type WireUpdate = Exclude<Update, MoveUpdate> | (Omit<MoveUpdate, 'clip'> & { clip?: Uint8Array });

export interface MatchReport {
  type: 'match';
  match: number;
  setup: MatchSetup;
  seat: Seat | null;
  moves: number;
  sync: SyncUpdate;
  record: MatchRecord | null;
}

export type Report =
  | { type: 'welcome'; you: PersonId; token: string; room: RoomView }
  | { type: 'room'; room: RoomView }
  | MatchReport
  /** `race` counts the match's races, and a press quotes it. */
  | { type: 'update'; update: WireUpdate; race: number }
  | { type: 'table'; status: TableStatus }
  /** Comes just before the last move, in a game without secrets. */
  | { type: 'record'; record: MatchRecord }
  | { type: 'emote'; person: PersonId; emote: Emote }
  | { type: 'refused'; message: string }
  /** The last word: the page is not to come back by itself. */
  | { type: 'closed'; message: string }
  | { type: 'pulse' };

const encodedClips = new WeakMap<object, Uint8Array>();

/** A clip is encoded once, however many it is sent to. */
export function toWire(update: Update): WireUpdate {
  if (update.type !== 'move') return update;
  const { clip } = update;
  if (clip && !encodedClips.has(clip)) encodedClips.set(clip, encodeClip(clip));
  return { ...update, clip: clip && encodedClips.get(clip) };
}

export function fromWire(update: WireUpdate): Update {
  return update.type === 'move' ? { ...update, clip: update.clip && decodeClip(update.clip) } : update;
}
