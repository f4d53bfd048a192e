/** Runs a host on the server's clock, with bots playing for people who are missing. */
import { createHost, type Host } from '../../match/host';
import type { HostEvent } from '../../match/host-events';
import type { GameTypes, Input } from '../../match/protocol';
import type { MatchRecord } from '../../match/record';
import { allSeats, type Refusal, type Seat } from '../../match/rules';
import type { MatchStatus } from '../../net/server-messages';
import type { ServerDeps } from '../deps';
import { type Location, SeatTimers } from './seat-timers';

interface RunnerHooks {
  locate(seat: Seat): Location;
  /** The match waits for the big screen as it does for a player, even if nobody there has a seat. */
  isBigScreenLoading(): boolean;
  onEvents(events: HostEvent[], round: number): void;
  onStatus(status: MatchStatus): void;
  /** The seat's person has left, or has run out of time too often. */
  onForfeit(seat: Seat): void;
}

export interface MatchRunner {
  host: Host;
  status(): MatchStatus;
  /** A page has started to show the match. A spectator's has no seats. */
  arrive(seats: Seat[]): void;
  /** The seat's page has stopped showing the match. */
  depart(seat: Seat): void;
  /** Stops the match until a page arrives. */
  freeze(): void;
  /** Acts on a game's message. Any message, or none, takes an idle person's seat back from the bot. */
  play(seat: Seat, message: GameTypes['message'] | null): Refusal | null;
  /** Catches up after a change in where people are. */
  refresh(): void;
  close(): void;
}

export const SUBSTITUTE_BOT = 'normal';
/** While a verdict waits for slow pages the host is stepped at least this often, as it may have other deadlines. */
const LONGEST_WAIT_MS = 50;

export function createMatchRunner(record: MatchRecord, deps: ServerDeps, hooks: RunnerHooks): MatchRunner {
  const { clock, random, skipsPhysics, limits } = deps;
  const { logic } = deps.games[record.game];
  const host = createHost(logic, record, { random, skipsPhysics, pacesBots: true });
  const adapter = logic.network.createServer(deps.inputWatermark);
  const { lag } = adapter;
  const people = allSeats(record.seats.length).filter((seat) => !record.seats[seat].bot);
  const timers = new SeatTimers(people, hooks.locate, limits);
  /** `frozen`: no page shows the match. `loading`: one does, and the match waits for the others. */
  let stage: 'frozen' | 'loading' | 'running' | 'closed' = 'frozen';
  let cancelWake: (() => void) | undefined;
  let lastStatus = '';
  let loadedBy = Infinity;

  function status(): MatchStatus {
    if (host.outcome) return { held: false, absences: [], turns: [] };
    const { absences, turns } = timers.describe();
    const left = turns.map(({ seat, dueAt }) => ({ seat, msLeft: Math.round(dueAt - clock.now()) }));
    return { held: stage !== 'running', absences, turns: left };
  }

  function updateSubstitutes(): void {
    for (const seat of people) host.setSubstitute(seat, timers.needsBot(seat) ? SUBSTITUTE_BOT : undefined);
  }

  function step(input: Input<GameTypes>, now: number): number | null {
    updateSubstitutes();
    const { events, wakeAt } = host.step(input, now);
    for (const event of events) {
      // A hidden tab shows no rounds, so a bot plays for it until it sends a message again.
      const missed = event.type === 'cue' ? lag?.observe(event.cue, now, timers.present) : [];
      for (const seat of missed ?? []) timers.setExpired(seat, true);
    }
    const moved = events.some(({ type }) => type === 'move');
    timers.timeTurns(host.waitingOn(), moved, now);
    if (events.length > 0) hooks.onEvents(events, lag?.round ?? 0);
    return wakeAt;
  }

  /** Returns the time at which to run again. */
  function run(input: GameTypes['input'] | null, now: number): number {
    if (input) step(input, now);
    const drainedTo = (): number => lag?.drainedTo(timers.present, now) ?? now;
    const tick = { type: 'tick', drainedTo: drainedTo() };
    const wakeAt = step(tick, now) ?? Infinity;
    return wakeAt > now ? wakeAt : Math.min(wakeAt + now - drainedTo(), now + LONGEST_WAIT_MS);
  }

  function advance(input: GameTypes['input'] | null = null, now = clock.now()): void {
    if (stage === 'frozen' || stage === 'closed') return;
    cancelWake?.();
    timers.expireOverdue(now);
    for (const seat of people) {
      if (!host.outcome && !host.record.seats[seat].bot && timers.hasLeft(seat)) hooks.onForfeit(seat);
    }
    const awaitsBigScreen = stage === 'loading' && now < loadedBy && hooks.isBigScreenLoading();
    if (stage === 'loading' && (input || !(timers.awaitsSomeone || awaitsBigScreen))) {
      stage = 'running';
      step({ type: 'resume' }, now);
    }
    const hostAt = stage === 'running' ? run(input, now) : awaitsBigScreen ? loadedBy : Infinity;
    const nextAt = Math.min(hostAt, host.outcome ? Infinity : timers.nextDeadline);
    if (nextAt < Infinity) cancelWake = clock.after(Math.max(1, nextAt - clock.now()), () => advance());

    const described = JSON.stringify([stage, host.outcome, timers.describe()]);
    if (described !== lastStatus) hooks.onStatus(status());
    lastStatus = described;
  }

  return {
    host,
    status,
    play(seat, message) {
      const now = clock.now();
      if (hooks.locate(seat) === 'showing') timers.setExpired(seat, false);
      updateSubstitutes();
      const result = message && adapter.toInput(seat, message, { now, moves: host.record.moves.length });
      // A person whose turn it is need not wait for the other pages to load.
      const mayAct = stage === 'running' || host.waitingOn().includes(seat);
      advance(result?.ok && mayAct ? result.input : null, now);
      return result?.ok === false ? result : null;
    },
    arrive(seats) {
      if (stage === 'frozen') {
        stage = 'loading';
        timers.restart(clock.now());
        loadedBy = clock.now() + limits.loadingMs;
      }
      for (const seat of seats) {
        timers.setExpired(seat, false);
        lag?.excuse(seat);
      }
      advance();
    },
    depart: (seat) =>
      timers.waitFor(seat, clock.now() + (lag ? limits.timedGameTakeoverMs : limits.takeoverMs)),
    refresh: () => advance(),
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
