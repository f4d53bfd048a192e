/** What a server sends to a page: codes and values, as each page has its own language. */
import type { Cup } from '../cup/schema';
import type { OptionValues } from '../match/options';
import type { GameTypes, MoveUpdate, SyncUpdate, Update } from '../match/protocol';
import type { MatchRecord, MatchSetup } from '../match/record';
import type { Outcome, Seat } from '../match/rules';
import type { SeatSetup } from '../match/seat';
import type { Device, Displayed, Emote, Junk, Preferences } from './client-messages';
import type { LobbySeat, PersonId } from './lobby-seat';
import type { CloseReason, RefusalReason } from './reasons';
import type { SaveProblem } from './save-problems';

/** The health route answers with this name, so that a page can tell our server from any other. */
export const SERVICE = 'dumpster-dice';
/** Every answer about rooms or health has the server's `WIRE_VERSION` in this header. */
export const VERSION_HEADER = 'Dumpster-Dice-Version';

export interface PersonView extends Omit<Preferences, 'colour'> {
  id: PersonId;
  name: string;
  /** The name that they typed, if it was taken. */
  askedName?: string;
  ready: boolean;
  /** Whether their page is disconnected. */
  away: boolean;
  /** In this room, over all its matches. */
  wins: number;
  device?: Device;
  /** The person at whose keyboard they play, if they have no page of their own. */
  sharesWith?: PersonId;
  /** The person whose place they have asked the host for. */
  claims?: PersonId;
}

export interface RoomView {
  code: string;
  host: PersonId;
  game: string;
  options: OptionValues;
  /** The seats of the next match. */
  seats: LobbySeat[];
  people: PersonView[];
  /** Who has each seat of the match in play, or null between matches. */
  players: (PersonId | null)[] | null;
  /** The bots' wins, by name. */
  botWins: Record<string, number>;
  /** Whether newcomers are turned away. */
  locked: boolean;
  /** Those whom the host has removed, and who can't come back. */
  removed: Pick<PersonView, 'id' | 'name'>[];
  /** Whose page the people with controllers watch. */
  bigScreen: PersonId | null;
  /** While there is a cup, it chooses the games in place of `game` and `options`. */
  cup: Cup | null;
}

/** Why a person is not playing their seat. */
export type Absence =
  /** Their page is disconnected or still loading, and the match is waiting for it. */
  | 'dropped'
  /** That wait is over, and a bot plays until the page is back. */
  | 'away'
  /** Their page is there but they didn't play in time, so a bot plays until they act. */
  | 'idle'
  /** A bot has the seat for the rest of the match. */
  | 'left';

export interface MatchStatus {
  /** The match is waiting for pages to load it. */
  held: boolean;
  absences: { seat: Seat; why: Absence }[];
  turns: { seat: Seat; msLeft: number }[];
}

type WireMove<G extends GameTypes = GameTypes> = Omit<MoveUpdate<G>, 'clip'> & { clip?: Uint8Array };

/** An update whose clip, if it has one, is encoded. */
export type WireUpdate<G extends GameTypes = GameTypes> = Update<G> | WireMove<G>;

export function isWireMove<G extends GameTypes>(update: WireUpdate<G>): update is WireMove<G> {
  return update.type === 'move';
}

/** The whole of a match as it stands. It is sent at the start, and to each page that joins or reconnects. */
export interface MatchMessage {
  type: 'match';
  match: number;
  setup: MatchSetup;
  /** The seats that this page plays. */
  seats: Seat[];
  moves: number;
  sync: SyncUpdate;
  record: MatchRecord | null;
  /** Each seat's wins in this room. They include this match once it is over. */
  score: number[];
}

/** A match that the page's people played, to be stored. It is sent on each connection until the page has it. */
export interface FinishedMatch {
  match: number;
  /** Tells it from every other match, in any room. */
  id: string;
  setup: MatchSetup;
  outcome: Outcome;
  /** Null in a game with secrets. */
  record: MatchRecord | null;
  ownSeats: Seat[];
}

export type ServerMessage =
  | { type: 'welcome'; you: PersonId; token: string; room: RoomView }
  | { type: 'room'; room: RoomView }
  | MatchMessage
  /** `round` is the game's `LagCompensation.round`, or 0 if it has none. */
  | { type: 'update'; update: WireUpdate; round: number }
  | { type: 'status'; status: MatchStatus }
  /** Comes just before the last move, in a game without secrets. */
  | { type: 'record'; record: MatchRecord }
  /** A bot has been given a seat for good, or the match is ending and the score has changed. */
  | { type: 'seats'; seats: SeatSetup[]; score: number[] }
  | ({ type: 'finished' } & FinishedMatch)
  | { type: 'clock'; sent: number; now: number }
  | Displayed
  | { type: 'emote'; person: PersonId; emote: Emote }
  /** Only the 3D pages are sent it. */
  | { type: 'toss'; junk: Junk }
  | { type: 'refused'; reason: RefusalReason }
  /** The server is about to disconnect the page, which must not reconnect by itself. */
  | { type: 'closed'; reason: CloseReason }
  /** The room can't be saved, and waits until it can. A null `problem` means that it can again. */
  | { type: 'saving'; problem: SaveProblem | null }
  /** A heartbeat. */
  | { type: 'pulse' };
