/** What handling a message can lead to, as codes and values. `result-text.ts` turns them into sentences. */
import type { OptionSpec } from '../../match/options';
import type { Refusal } from '../../match/rules';

export type MessageRefusal = Refusal<
  | { code: 'not-json' | 'no-match' | 'spectating' | 'match-in-play' | 'not-seated' | 'seats-full' }
  | { code: 'host-only-change' | 'host-only-dismiss' | 'host-only-admit' | 'not-yours' | 'no-person' }
  | { code: 'colour-taken' | 'has-seat' | 'not-3d' }
  | { code: 'cup-in-play' | 'no-cup' | 'final-stays' | 'still-playing' }
  | { code: 'room-full'; limit: number }
  | { code: 'host-only-start'; afterMs: number }
  /** `problem` is the schema's own account of what is wrong. */
  | { code: 'malformed'; problem: string }
  | { code: 'unknown-game'; game: string }
  | { code: 'bad-option'; spec: OptionSpec; value: unknown }
  | { code: 'too-many-seats' | 'too-few-seats'; title: string; limit: number }
  | { code: 'not-a-bot'; seat: number }
  /** The game's network adapter refused it. */
  | { code: 'game-refused'; game: string; refusal: Refusal; names: string[] }
>;

export type MessageResult = { ok: true } | MessageRefusal;

export const OK = { ok: true } as const;

/** Why the server disconnects a page for good. */
export type CloseReason =
  | { code: 'replaced' | 'left' | 'dismissed' | 'everyone-left' | 'abandoned' }
  | { code: 'moved' | 'was-dismissed' | 'room-locked' }
  | { code: 'server-stopped' | 'server-error' | 'bad-frame' }
  | { code: 'room-full' | 'too-many-messages'; limit: number }
  | { code: 'too-old'; maxAgeMs: number };
