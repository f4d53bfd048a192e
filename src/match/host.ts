import type { DriverContext, HostOptions } from './driver';
import type { GameLogic } from './game';
import type { HostEvent } from './host-events';
import type { GameTypes, Input } from './protocol';
import { MAX_MOVES, type MatchRecord } from './record';
import { replayRecord } from './replay';
import type { Outcome, Seat } from './rules';

export interface StepResult<G extends GameTypes = GameTypes> {
  events: HostEvent<G>[];
  /** When the host wants its next tick, or null if only an input can move the match on. */
  wakeAt: number | null;
}

/** Runs one match. It has no timers and never waits for an animation: the caller passes the time in. */
export interface Host<G extends GameTypes = GameTypes> {
  readonly logic: GameLogic<G>;
  readonly record: MatchRecord<G['move']>;
  readonly options: G['options'];
  readonly state: G['state'];
  readonly outcome: Outcome | null;
  step(input: Input<G>, now: number): StepResult<G>;
  /** The seats of people whose choice the match is waiting for. */
  waitingOn(): Seat[];
  /** Lets a bot play a person's seat. With no bot, the person gets the seat back. */
  setSubstitute(seat: Seat, bot?: string): void;
  /** Plays to the end at once, for a match in which only bots are left. Nothing is shown of it. */
  finish(now: number): void;
}

/** Continues from the end of `from`, which must be a valid record. */
export function createHost<G extends GameTypes>(
  logic: GameLogic<G>,
  from: MatchRecord<unknown>,
  hostOptions: HostOptions,
): Host<G> {
  const randomised =
    from.moves.length === 0 && logic.randomiseOptions?.(from.options, from.seats.length, hostOptions.random);
  const checked = replayRecord(logic, randomised ? { ...from, options: randomised } : from);
  if (!checked.ok) throw new Error(checked.message);
  const { record, options } = checked;
  const substitutes = new Map<Seat, string | undefined>();
  let { state } = checked;
  let events: HostEvent<G>[] = [];

  function tryMove(move: G['move'], clip?: G['clip']): G['refusal'] | null {
    const result = logic.rules.apply(state, move);
    if (!result.ok) return result;
    state = result.state;
    record.moves.push(move);
    events.push({ type: 'move', move, events: result.events, state, clip });
    return null;
  }

  const context: DriverContext<G> = {
    ...hostOptions,
    get state() {
      return state;
    },
    options,
    seats: record.seats,
    botAt: (seat) => substitutes.get(seat) ?? record.seats[seat]?.bot,
    tryMove,
    makeMove(move, clip) {
      const refusal = tryMove(move, clip);
      if (refusal) throw new Error(`The driver made an illegal "${move.type}" move: ${refusal.code}.`);
    },
    reject: (seat, refusal) => events.push({ type: 'refused', seat, refusal }),
    cue: (cue) => events.push({ type: 'cue', cue }),
  };
  const driver = logic.createDriver(context);

  const host: Host<G> = {
    logic,
    record,
    options,
    get state() {
      return state;
    },
    get outcome() {
      return logic.rules.outcome(state);
    },
    step(input, now) {
      events = [];
      const wakeAt = record.moves.length < MAX_MOVES ? driver.step(input, now) : null;
      return { events, wakeAt };
    },
    waitingOn: () => driver.waitingOn().filter((seat) => !context.botAt(seat)),
    setSubstitute: (seat, bot) => void substitutes.set(seat, bot),
    finish(now) {
      context.waitsForDisplay = false;
      context.pausesWhenIdle = false;
      host.step({ type: 'resume' }, now);
      runUntilBlocked(host, now);
    },
  };
  return host;
}

/** Steps a host on a virtual clock until the match ends or needs a person. Returns the time reached. */
export function runUntilBlocked<G extends GameTypes>(
  host: Host<G>,
  from: number,
  onStep?: (result: StepResult<G>) => void,
): number {
  let now = from;
  for (;;) {
    const result = host.step({ type: 'tick' }, now);
    onStep?.(result);
    if (result.wakeAt === null) return now;
    now = Math.max(now, result.wakeAt);
  }
}
