/** Seats are numbered from 0 in playing order. */
export type Seat = number;

/** The seats whose secrets may be seen: none for a spectator, several for open hands. */
export type Viewer = readonly Seat[];

/** Why a move can't be made: a code, and any values that explain it. The sentence is made where it is shown. */
export type Refusal<Reason = { code: string }> = { ok: false } & Reason;

export interface Applied<State, Event> {
  ok: true;
  state: State;
  events: Event[];
}

export interface Outcome {
  winners: Seat[];
  /** Set only in a game that names one loser. */
  loser?: Seat;
  /** Each seat's place, from 1. Seats may share one. A result that was stored without its record has none. */
  places?: number[];
}

/** The types that a game's rules work on. */
export interface RulesTypes {
  state: unknown;
  /** The part of the state that one viewer may see. */
  view: unknown;
  options: object;
  move: { type: string };
  /** One thing that a move changed. */
  event: unknown;
  refusal: Refusal;
}

/** Pure functions: they read no clock, and all chance is already in the move. */
export interface Rules<G extends RulesTypes> {
  start(seats: number, options: G['options']): G['state'];
  apply(state: G['state'], move: G['move']): Applied<G['state'], G['event']> | G['refusal'];
  view(state: G['state'], viewer: Viewer): G['view'];
  /** Removes from an event what the viewer may not know. */
  redact(event: G['event'], viewer: Viewer): G['event'];
  /** Null while the game goes on. */
  outcome(state: G['state']): Outcome | null;
}

export function refuse<const Reason extends { code: string }>(reason: Reason): Refusal<Reason> {
  return { ok: false, ...reason };
}

/** The refusal's code and values alone. */
export function reasonOf<Reason>({ ok: _, ...reason }: Refusal<Reason>): Reason {
  return reason as Reason;
}

export function allSeats(count: number): Seat[] {
  // A server calls this for every message, and `Array.from` is many times slower.
  const seats: Seat[] = [];
  for (let seat = 0; seat < count; seat++) seats.push(seat);
  return seats;
}

/** Places from 1, the highest mark first. Equal marks share a place, and the next place is left out. */
export function placesBy(marks: readonly number[]): number[] {
  return marks.map((mark) => 1 + marks.filter((other) => other > mark).length);
}
