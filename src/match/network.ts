/** How one game's inputs travel from a page to the host on a server. */
import type { ZodMiniType } from 'zod/mini';
import type { GameTypes, Update } from './protocol';
import type { Seat } from './rules';

/** Runs in the page, one for each online match. */
export interface ClientAdapter<G extends GameTypes> {
  /** Sees each update before the presenter does. `round` is the server's `LagCompensation.round`, or 0. */
  observe?(update: Update<G>, round: number): void;
  /** `moves` is how many moves the page has received. Null sends nothing. */
  toMessage(input: G['input'], moves: number): G['message'] | null;
}

/** For a game that is decided by when inputs were made: it makes up for each page's network delay. */
export interface LagCompensation<G extends GameTypes> {
  /** Numbers the timed rounds. It is sent with each update, so that a late input can't count in the next. */
  readonly round: number;
  /** Sees each cue. Returns those of `present` whose page never showed the round that has just ended. */
  observe(cue: G['cue'], now: number, present: Seat[]): Seat[];
  /** The seat's page has just joined, so the current round doesn't wait for it. */
  excuse(seat: Seat): void;
  /** No input still to come from these seats can count as made before this time. */
  drainedTo(present: Seat[], now: number): number;
}

/** Runs on the server, one for each online match. */
export interface ServerAdapter<G extends GameTypes> {
  /** `moves` is how many moves the match has. A null input means that the message needs no action. */
  toInput(
    seat: Seat,
    message: G['message'],
    match: { now: number; moves: number },
  ): { ok: true; input: G['input'] | null } | G['refusal'];
  /** A game that has this can't wait for a lost connection, so a bot takes the seat over sooner. */
  lag?: LagCompensation<G>;
}

export interface NetworkAdapter<G extends GameTypes> {
  messageSchema: ZodMiniType<G['message']>;
  /** A game with timed rounds calls `onRoundShown` when the start of one has reached this page's screen. */
  createClient(onRoundShown: (round: number, at: number) => void): ClientAdapter<G>;
  /** `inputWatermark` gives the time up to which the server has read every socket. */
  createServer(inputWatermark: () => number): ServerAdapter<G>;
  /** Needed by a game whose moves have clips. */
  clipCodec?: {
    encode(clip: G['clip']): Uint8Array;
    decode(bytes: Uint8Array): G['clip'];
    secondsOf(clip: G['clip']): number;
  };
}

/** The adapter for a game without timing, in which an input is a message with the sender's seat added. */
export function seatedInputs<Message extends { type: string }>(messageSchema: ZodMiniType<Message>) {
  return {
    messageSchema,
    // Parsing drops the input's seat.
    createClient: () => ({ toMessage: (input: Message): Message => messageSchema.parse(input) }),
    createServer: () => ({
      toInput: (seat: Seat, message: Message) => ({ ok: true as const, input: { ...message, seat } }),
    }),
  };
}
