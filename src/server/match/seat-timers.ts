/** The time limits on the people in a match, and so which seats a bot must play. */
import type { Seat } from '../../match/rules';
import type { Limits } from '../../net/limits';
import type { Absence, MatchStatus } from '../../net/server-messages';

/** Where a seat's person is: showing the match, in the room but not showing it, or no longer in the room. */
export type Location = 'showing' | 'elsewhere' | 'gone';

/** A seat that keeps the turn by moving again gets this many turns' time in all. */
const TURNS_IN_A_ROW = 3;

interface Timer {
  /** Whether a limit has run out, so that a bot plays until the person is back. */
  expired: boolean;
  /** When the match stops waiting for a page that isn't showing it. */
  backBy: number;
  turn: { dueAt: number; latestAt: number } | null;
  timeOuts: number;
}

type Description = Pick<MatchStatus, 'absences'> & { turns: { seat: Seat; dueAt: number }[] };

export class SeatTimers {
  private readonly timers = new Map<Seat, Timer>();

  constructor(
    private readonly seats: Seat[],
    private readonly locate: (seat: Seat) => Location,
    private readonly limits: Limits,
  ) {
    for (const seat of seats)
      this.timers.set(seat, { expired: false, backBy: Infinity, turn: null, timeOuts: 0 });
  }

  /** The seats that their own people are playing now. */
  get present(): Seat[] {
    return this.seats.filter((seat) => !this.absenceOf(seat));
  }

  get awaitsSomeone(): boolean {
    return this.seats.some((seat) => this.absenceOf(seat) === 'dropped');
  }

  /** When the next limit runs out. */
  get nextDeadline(): number {
    let next = Infinity;
    for (const [seat, timer] of this.timers) next = Math.min(next, this.deadlineOf(seat, timer));
    return next;
  }

  needsBot(seat: Seat): boolean {
    const absence = this.absenceOf(seat);
    return absence !== null && absence !== 'dropped';
  }

  hasLeft(seat: Seat): boolean {
    return this.absenceOf(seat) === 'left';
  }

  /** Lets a bot play the seat for now, or gives it back to its person. */
  setExpired(seat: Seat, expired: boolean): void {
    const timer = this.timers.get(seat);
    if (timer) timer.expired = expired;
  }

  /** The seat's page has stopped showing the match, and has until this time to come back. */
  waitFor(seat: Seat, backBy: number): void {
    const timer = this.timers.get(seat);
    if (timer) timer.backBy = backBy;
  }

  /** Starts every limit again, after a time when no page was showing the match. */
  restart(now: number): void {
    for (const timer of this.timers.values()) {
      timer.turn = null;
      timer.backBy = now + this.limits.loadingMs;
    }
  }

  /** Only a move ends a turn, so disconnecting and coming back gains no time. */
  timeTurns(waitingOn: Seat[], moved: boolean, now: number): void {
    const { turnMs } = this.limits;
    for (const [seat, timer] of this.timers) {
      if (!waitingOn.includes(seat)) timer.turn = moved ? null : timer.turn;
      else if (!timer.turn) timer.turn = { dueAt: now + turnMs, latestAt: now + TURNS_IN_A_ROW * turnMs };
      else if (moved) timer.turn.dueAt = Math.min(now + turnMs, timer.turn.latestAt);
    }
  }

  expireOverdue(now: number): void {
    for (const [seat, timer] of this.timers) {
      if (now < this.deadlineOf(seat, timer)) continue;
      if (!this.absenceOf(seat)) timer.timeOuts += 1;
      timer.expired = true;
    }
  }

  describe(): Description {
    const description: Description = { absences: [], turns: [] };
    for (const [seat, { turn }] of this.timers) {
      const why = this.absenceOf(seat);
      if (why) description.absences.push({ seat, why });
      if (turn && !this.needsBot(seat)) description.turns.push({ seat, dueAt: turn.dueAt });
    }
    return description;
  }

  private absenceOf(seat: Seat): Absence | null {
    const timer = this.timers.get(seat);
    const location = this.locate(seat);
    if (!timer || location === 'gone' || timer.timeOuts >= this.limits.maxTimeOuts) return 'left';
    if (location === 'showing') return timer.expired ? 'idle' : null;
    return timer.expired ? 'away' : 'dropped';
  }

  private deadlineOf(seat: Seat, { turn, backBy }: Timer): number {
    const [absence, dueAt] = [this.absenceOf(seat), turn?.dueAt ?? Infinity];
    if (absence === null) return dueAt;
    return absence === 'dropped' ? Math.min(dueAt, backBy) : Infinity;
  }
}
