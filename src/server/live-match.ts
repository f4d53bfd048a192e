/** Runs a host on the server's clock, for people who come and go. */

import { GAMES } from '../games/definitions';
import { createHost, type Happening, type Host } from '../match/host';
import type { Input } from '../match/protocol';
import type { MatchRecord } from '../match/record';
import { allSeats, type Seat } from '../match/rules';
import type { PlayMessage } from '../net/messages';
import type { TableStatus } from '../net/reports';
import { Attendance } from './attendance';
import type { Setting } from './deps';
import { createRaceClock } from './race-clock';

export interface MatchEvents {
  onHappenings(happenings: Happening[], race: number): void;
  onStatus(status: TableStatus): void;
}

export interface LiveMatch {
  host: Host;
  status(): TableStatus;
  /** A page has the match on its table. A spectator's has no seat. */
  attend(seat: Seat | null): void;
  depart(seat: Seat, forGood: boolean): void;
  /** Nobody is looking, so nothing happens until someone attends. */
  freeze(): void;
  /** Gives the reason if the message is refused. */
  hear(seat: Seat, message: PlayMessage): string | undefined;
  close(): void;
}

const STAND_IN = 'normal';
/** While a verdict waits for slow pages, the host may have other things falling due. */
const LONGEST_NAP_MS = 50;

export function createLiveMatch(record: MatchRecord, setting: Setting, events: MatchEvents): LiveMatch {
  const { clock, random, thrower, limits } = setting;
  const host = createHost(setting.kits[record.game], record, { random, thrower, paced: true });
  const people = allSeats(record.seats.length).filter((seat) => !record.seats[seat].bot);
  const awayMs = GAMES[record.game].realTime ? limits.awayInRaceMs : limits.awayMs;
  const attendance = new Attendance(people, limits);
  const races = createRaceClock(setting.heardTo);
  let stage: 'frozen' | 'held' | 'running' | 'closed' = 'frozen';
  let cancelWake: (() => void) | undefined;
  let lastStatus = '';

  function status(): TableStatus {
    const { absences, turns } = attendance.describe();
    if (host.outcome) return { held: false, absences: [], turns: [] };
    const left = turns.map(({ seat, dueAt }) => ({ seat, msLeft: Math.round(dueAt - clock.now()) }));
    return { held: stage !== 'running', absences, turns: left };
  }

  function seatStandIns(): void {
    for (const seat of people) host.standIn(seat, attendance.needsBot(seat) ? STAND_IN : undefined);
  }

  function step(input: Input, now: number): number | null {
    seatStandIns();
    const { happenings, wakeAt } = host.step(input, now);
    for (const happening of happenings) {
      if (happening.type === 'move') continue;
      // A hidden page shows no signal. It gets its seat back with the next one that it shows.
      const unseeing = happening.type === 'hold' ? attendance.present.filter(races.missed) : [];
      for (const seat of unseeing) attendance.mark(seat, 'idle', [null]);
      races.follow(happening, now);
    }
    const moved = happenings.some(({ type }) => type === 'move');
    attendance.timeTurns(host.waitingOn(), moved, now);
    if (happenings.length > 0) events.onHappenings(happenings, races.race);
    return wakeAt;
  }

  /** Gives the time at which to run again. */
  function run(input: Input | undefined, now: number): number {
    if (input) step(input, now);
    const drainedTo = (): number => races.drainedTo(attendance.present, now);
    const wakeAt = step({ type: 'tick', drainedTo: drainedTo() }, now) ?? Infinity;
    const lag = now - drainedTo();
    return wakeAt > now ? wakeAt : Math.min(wakeAt + lag, now + LONGEST_NAP_MS);
  }

  function advance(input?: Input, now = clock.now()): void {
    if (stage === 'frozen' || stage === 'closed') return;
    cancelWake?.();
    attendance.review(now);
    if (stage === 'held' && (input || !attendance.awaitsSomeone)) {
      stage = 'running';
      step({ type: 'resume' }, now);
    }
    const hostAt = stage === 'running' ? run(input, now) : Infinity;
    const nextAt = Math.min(hostAt, host.outcome ? Infinity : attendance.nextAt);
    if (nextAt < Infinity) cancelWake = clock.after(Math.max(1, nextAt - clock.now()), () => advance());

    const described = JSON.stringify([stage, host.outcome, attendance.describe()]);
    if (described !== lastStatus) events.onStatus(status());
    lastStatus = described;
  }

  function press(seat: Seat, { race, action, ms }: PlayMessage & { type: 'press' }): string | undefined {
    const now = clock.now();
    const at = races.place(seat, race, ms, now);
    if (at === 'impossible') {
      return `A reaction of ${Math.round(ms)} ms is impossible: the signal was not given that long ago.`;
    }
    if (at !== 'stale') advance({ type: 'press', seat, action, at }, now);
    return undefined;
  }

  function hear(seat: Seat, message: PlayMessage): string | undefined {
    attendance.mark(seat, null, ['idle']);
    if (message.type === 'press') return press(seat, message);
    if (message.type === 'shown') races.shown(seat, message.race, clock.now());
    seatStandIns();
    // A person whose turn it is need not wait for the other pages to load.
    const heeded = stage === 'running' || host.waitingOn().includes(seat);
    if (heeded && message.type === 'move') advance({ type: 'move', seat, move: message.move });
    else if (heeded && message.type === 'throw' && message.after === host.record.moves.length) {
      advance({ type: 'throw', seat, gesture: message.gesture, colour: message.colour });
    } else advance();
    return undefined;
  }

  return {
    host,
    status,
    hear,
    attend(seat) {
      if (stage === 'frozen') {
        stage = 'held';
        attendance.restart(clock.now());
      }
      if (seat !== null) {
        attendance.mark(seat, null, ['dropped', 'away']);
        races.excuse(seat);
      }
      advance();
    },
    depart(seat, forGood) {
      if (forGood) attendance.mark(seat, 'left', [null, 'dropped', 'away', 'idle']);
      else {
        attendance.mark(seat, 'dropped', [null], clock.now() + awayMs);
        attendance.mark(seat, 'away', ['idle']);
      }
      advance();
    },
    freeze() {
      cancelWake?.();
      if (stage === 'running') step({ type: 'pause' }, clock.now());
      if (stage !== 'closed') stage = 'frozen';
    },
    close() {
      stage = 'closed';
      cancelWake?.();
    },
  };
}
