import type { Clip } from '../physics/types';
import type { Conditions, Kit, Table } from './game';
import type { Cue, Input, Update } from './protocol';
import { MAX_MOVES, type MatchRecord, type RecordedMove } from './record';
import { replayRecord } from './replay';
import type { Outcome, Refusal, Seat, Viewer } from './rules';

export interface Moved {
  type: 'move';
  move: RecordedMove;
  events: unknown[];
  state: unknown;
  clip?: Clip;
}

/** It may hold secrets: a page gets it only through `updateFor`. */
export type Happening = Moved | Cue;

export interface Step {
  happenings: Happening[];
  wakeAt: number | null;
}

/** Runs one match. It has no timers and never waits for an animation: the caller brings the time. */
export interface Host {
  readonly kit: Kit;
  readonly record: MatchRecord;
  readonly state: unknown;
  readonly outcome: Outcome | null;
  step(input: Input, now: number): Step;
  /** The seats of people whose choice the match is waiting for. */
  waitingOn(): Seat[];
  /** Lets a bot play a person's seat, or with no bot gives it back. */
  standIn(seat: Seat, bot?: string): void;
}

/** Goes on from the end of `from`, which must be a record that replays. */
export function createHost(kit: Kit, from: MatchRecord, conditions: Conditions): Host {
  const drawn =
    from.moves.length === 0 && kit.drawOptions?.(from.options, from.seats.length, conditions.random);
  const replayed = replayRecord(kit, drawn ? { ...from, options: drawn } : from);
  if (!replayed.ok) throw new Error(replayed.message);
  const { record, options } = replayed;
  const standIns = new Map<Seat, string | undefined>();
  let { state } = replayed;
  let happenings: Happening[] = [];

  function offer(move: RecordedMove, clip?: Clip): Refusal | null {
    const result = kit.rules.apply(state, move);
    if (!result.ok) return result;
    state = result.state;
    record.moves.push(move);
    happenings.push({ type: 'move', move, events: result.events, state, clip });
    return null;
  }

  const table: Table<unknown, RecordedMove, unknown> = {
    ...conditions,
    get state() {
      return state;
    },
    options,
    seats: record.seats,
    botAt: (seat) => standIns.get(seat) ?? record.seats[seat]?.bot,
    offer,
    play(move, clip) {
      const refusal = offer(move, clip);
      if (refusal) throw new Error(`The host made an illegal "${move.type}" move: ${refusal.message}`);
    },
    cue: (cue) => happenings.push(cue),
  };
  const driver = kit.drive(table);

  return {
    kit,
    record,
    get state() {
      return state;
    },
    get outcome() {
      return kit.rules.outcome(state);
    },
    step(input, now) {
      happenings = [];
      const wakeAt = record.moves.length < MAX_MOVES ? driver.step(input, now) : null;
      return { happenings, wakeAt };
    },
    waitingOn: () => driver.waitingOn().filter((seat) => !table.botAt(seat)),
    standIn: (seat, bot) => void standIns.set(seat, bot),
  };
}

/** Steps a host on a virtual clock until it ends or needs a person. Gives the time reached. */
export function runOut(host: Host, from: number, onStep?: (step: Step) => void): number {
  let now = from;
  for (;;) {
    const step = host.step({ type: 'tick' }, now);
    onStep?.(step);
    if (step.wakeAt === null) return now;
    now = Math.max(now, step.wakeAt);
  }
}

export function syncFor(kit: Kit, state: unknown, viewer: Viewer): Update {
  return { type: 'sync', view: kit.rules.view(state, viewer), outcome: kit.rules.outcome(state) };
}

/** The one filter through which anything leaves a host. Null if it is not for this viewer. */
export function updateFor({ rules }: Kit, happening: Happening, viewer: Viewer): Update | null {
  if (happening.type === 'refused') return viewer.includes(happening.seat) ? happening : null;
  if (happening.type !== 'move') return happening;
  const { move, events, state, clip } = happening;
  return {
    type: 'move',
    events: events.map((event) => rules.redact(event, viewer)),
    view: rules.view(state, viewer),
    outcome: rules.outcome(state),
    clip,
    ms: 'ms' in move && typeof move.ms === 'number' ? move.ms : undefined,
  };
}
