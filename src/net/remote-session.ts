import type { Update } from '../match/protocol';
import type { Command, Session } from '../match/session';
import type { Message } from './messages';
import { fromWire, type MatchReport, type Report, type SyncUpdate } from './reports';

export interface RemoteSession extends Session {
  /** Which of the room's matches this is. */
  readonly match: number;
  /** Whether the server has ended it, which the page may not have shown yet. */
  readonly over: boolean;
  receive(report: Report & { type: 'match' | 'update' | 'record' }): void;
}

/** A match that runs on a server. Its presses leave as times since this page's own signal. */
export function createRemoteSession(opening: MatchReport, say: (message: Message) => void): RemoteSession {
  const { match, setup, seat } = opening;
  const listeners = new Set<(update: Update) => void>();
  let { moves, record } = opening;
  let latest: SyncUpdate = opening.sync;
  /** From the dice coming to rest until the next countdown. */
  let race: { number: number; signalled: boolean; shownAt?: number } | null = null;

  function publish(update: Update): void {
    for (const listener of listeners) listener(update);
  }

  function follow(update: Update, number: number): void {
    if (update.type === 'hold' || update.type === 'signal') {
      race = { number, signalled: update.type === 'signal' };
    } else if (update.type === 'countdown' || update.type === 'paused') race = null;
    else if (update.type === 'move') {
      moves += 1;
      latest = { type: 'sync', view: update.view, outcome: update.outcome };
    }
    publish(update);
  }

  function play(command: Command): void {
    if (command.type === 'throw') {
      say({ type: 'throw', after: moves, gesture: command.gesture, colour: command.colour });
    } else if (command.type === 'move') say({ type: 'move', move: command.move as Record<string, unknown> });
    else if (command.type === 'shown' && race?.signalled && race.shownAt === undefined) {
      race.shownAt = command.at;
      say({ type: 'shown', race: race.number });
    } else if (command.type === 'press' && race) {
      const ms = Math.max(0, command.at - (race.shownAt ?? Infinity));
      say({ type: 'press', race: race.number, action: command.action, ms });
    }
  }

  return {
    kind: 'remote',
    match,
    setup,
    seats: seat === null ? [] : [seat],
    get over() {
      return latest.outcome !== null;
    },
    receive(report) {
      if (report.type === 'update') follow(fromWire(report.update), report.race);
      else record = report.record;
      if (report.type !== 'match') return;
      ({ moves, sync: latest } = report);
      race = null;
      publish(latest);
      if (listeners.size > 0) say({ type: 'attend', match });
    },
    send(command) {
      // Not at once, as the sender may be in the middle of showing an update.
      if (command.type === 'watch') queueMicrotask(() => publish(latest));
      else if (seat !== null) play(command);
    },
    subscribe(listener) {
      listeners.add(listener);
      listener(latest);
      if (listeners.size === 1) say({ type: 'attend', match });
      return () => listeners.delete(listener);
    },
    record: () => record,
    close: () => listeners.clear(),
  };
}
