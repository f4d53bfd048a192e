/** Seats are numbered from 0 in playing order. */
export type Seat = number;

/** The seats whose secrets may be seen: none for a spectator, several for open hands. */
export type Viewer = readonly Seat[];

/** Why a move can't be made. Rules know no names, so the message marks seats with `who`. */
export interface Refusal {
  ok: false;
  code: string;
  message: string;
}

export interface Applied<State, Event> {
  ok: true;
  state: State;
  events: Event[];
}

export interface Outcome {
  winners: Seat[];
  /** Only where a game singles one out. */
  loser?: Seat;
}

export interface Rules<State = unknown, Move = unknown, Event = unknown, View = unknown, Options = unknown> {
  start(seats: number, options: Options): State;
  apply(state: State, move: Move): Applied<State, Event> | Refusal;
  view(state: State, viewer: Viewer): View;
  /** An event as the viewer may know it. */
  redact(event: Event, viewer: Viewer): Event;
  /** Null while the game goes on. */
  outcome(state: State): Outcome | null;
}

export function refuse(code: string, message: string): Refusal {
  return { ok: false, code, message };
}

export function who(seat: Seat): string {
  return `{${seat}}`;
}

export function explain(refusal: Refusal, names: readonly string[]): string {
  return refusal.message.replace(/\{(\d+)\}/g, (_, seat: string) => names[Number(seat)] ?? `seat ${seat}`);
}

export function allSeats(count: number): Seat[] {
  return Array.from({ length: count }, (_, seat) => seat);
}
