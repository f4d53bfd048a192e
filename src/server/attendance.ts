/** Which people are at a match, how long each has for a turn, and whose seats a bot must play. */
import type { Seat } from '../match/rules';
import type { Limits } from '../net/limits';
import type { Absence, TableStatus } from '../net/reports';

/** A seat that keeps the turn by moving again gets this many turns' time in all. */
const TURNS_IN_A_ROW = 3;

interface Attendee {
  seat: Seat;
  absence: Absence | null;
  /** When a `dropped` seat becomes `away`. */
  backBy: number;
  turn: { dueAt: number; latestAt: number } | null;
  timeOuts: number;
}

export class Attendance {
  private readonly attendees: Attendee[];
  private readonly limits: Limits;

  /** Everyone starts as dropped, until their page has loaded the match. */
  constructor(seats: Seat[], limits: Limits) {
    this.limits = limits;
    this.attendees = seats.map((seat) => ({
      seat,
      absence: 'dropped',
      backBy: Infinity,
      turn: null,
      timeOuts: 0,
    }));
  }

  /** Seats whose person is at the table and playing. */
  get present(): Seat[] {
    return this.attendees.filter(({ absence }) => !absence).map(({ seat }) => seat);
  }

  get awaitsSomeone(): boolean {
    return this.attendees.some(({ absence }) => absence === 'dropped');
  }

  /** When `review` will next have something to do. */
  get nextAt(): number {
    const dueAt = ({ absence, backBy, turn }: Attendee): number =>
      absence === 'dropped'
        ? Math.min(backBy, turn?.dueAt ?? Infinity)
        : (!absence && turn?.dueAt) || Infinity;
    return Math.min(...this.attendees.map(dueAt));
  }

  needsBot(seat: Seat): boolean {
    const absence = this.of(seat)?.absence;
    return absence === 'away' || absence === 'idle' || absence === 'left';
  }

  /** Sets a seat's absence, if it now has one of those in `from`. */
  mark(seat: Seat, absence: Absence | null, from: (Absence | null)[], backBy = Infinity): void {
    const attendee = this.of(seat);
    if (attendee && from.includes(attendee.absence)) Object.assign(attendee, { absence, backBy });
  }

  /** After a time with nobody there, all clocks start again. */
  restart(now: number): void {
    for (const attendee of this.attendees) {
      attendee.turn = null;
      attendee.backBy = now + this.limits.loadingMs;
    }
  }

  /** Only a move ends a turn, so dropping and coming back wins no time. */
  timeTurns(waitingOn: Seat[], moved: boolean, now: number): void {
    const { turnMs } = this.limits;
    for (const attendee of this.attendees) {
      if (!waitingOn.includes(attendee.seat)) attendee.turn = moved ? null : attendee.turn;
      else if (!attendee.turn)
        attendee.turn = { dueAt: now + turnMs, latestAt: now + TURNS_IN_A_ROW * turnMs };
      else if (moved) attendee.turn.dueAt = Math.min(now + turnMs, attendee.turn.latestAt);
    }
  }

  review(now: number): void {
    for (const attendee of this.attendees) {
      const overdue = attendee.turn !== null && now >= attendee.turn.dueAt;
      if (attendee.absence === 'dropped' && (overdue || now >= attendee.backBy)) attendee.absence = 'away';
      else if (!attendee.absence && overdue) {
        attendee.timeOuts += 1;
        attendee.absence = attendee.timeOuts < this.limits.timeOuts ? 'idle' : 'left';
      }
    }
  }

  /** `turns` has the times at which they are due. */
  describe(): Pick<TableStatus, 'absences'> & { turns: { seat: Seat; dueAt: number }[] } {
    return {
      absences: this.attendees.flatMap(({ seat, absence }) => (absence ? [{ seat, why: absence }] : [])),
      turns: this.attendees.flatMap(({ seat, turn }) =>
        turn && !this.needsBot(seat) ? [{ seat, dueAt: turn.dueAt }] : [],
      ),
    };
  }

  private of(seat: Seat): Attendee | undefined {
    return this.attendees.find((attendee) => attendee.seat === seat);
  }
}
