/** Why something didn't work, as a code and values. Each page makes the sentence, in its own language. */
import type { Refusal } from '../match/rules';
import type { SaveProblem } from './save-problems';

/** Why a room refuses a message. */
export type RefusalReason =
  | { code: 'not-json' | 'no-match' | 'spectating' | 'match-in-play' | 'not-seated' | 'seats-full' }
  | { code: 'host-only-change' | 'host-only-dismiss' | 'host-only-admit' | 'not-yours' | 'no-person' }
  | { code: 'colour-taken' | 'has-seat' | 'not-3d' }
  | { code: 'cup-in-play' | 'no-cup' | 'final-stays' | 'still-playing' }
  | { code: 'room-full' | 'too-many-seats' | 'too-few-seats'; limit: number }
  | { code: 'host-only-start'; afterMs: number }
  /** `problem` is the schema's own account, for whoever is writing a client. No page shows it. */
  | { code: 'malformed'; problem: string }
  | { code: 'unknown-game'; games: string[] }
  | { code: 'bad-option'; option: string }
  | { code: 'not-a-bot'; seat: number }
  /** The game's network adapter refused it. */
  | { code: 'game-refused'; refusal: Refusal };

/** Why the server disconnects a page for good. */
export type CloseReason =
  | { code: 'replaced' | 'left' | 'dismissed' | 'everyone-left' | 'abandoned' }
  | { code: 'moved' | 'was-dismissed' | 'room-locked' }
  | { code: 'server-stopped' | 'server-error' | 'bad-frame' }
  | { code: 'room-full' | 'too-many-messages'; limit: number }
  | { code: 'too-old'; maxAgeMs: number };

/** Why a server can't give a page a place in a room. */
export type NoPlaceReason =
  | { code: 'server-full' | 'server-busy' | 'room-elsewhere' | 'stopping' }
  | { code: 'not-saving'; problem: SaveProblem }
  | { code: 'no-room'; room: string }
  | { code: 'too-many-rooms'; limit: number };

/** Why an HTTP request is refused. */
export type RequestReason =
  | NoPlaceReason
  | { code: 'too-many-guesses' | 'too-many-requests'; limit: number }
  | { code: 'not-a-code' | 'page-too-old' | 'server-too-old' | 'bad-request' | 'not-found' | 'server-fault' };

/** What a page finds out for itself. */
type PageReason = {
  code: 'unreachable' | 'no-answer' | 'no-socket' | 'dropped' | 'room-gone' | 'place-gone' | 'gave-up';
};

/** Why a page can't get into a room, or is no longer in it. */
export type ConnectionReason = CloseReason | RequestReason | PageReason;
