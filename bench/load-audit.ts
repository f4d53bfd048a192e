/** Follows one seat, to time the answer to all that it sends and to notice anything that goes missing. */

import { GAMES } from '../src/games/definitions';
import type { DiceState } from '../src/games/dice/rules/types';
import type { Update } from '../src/match/protocol';
import type { Command, Session } from '../src/match/session';

export interface Tally {
  /** From a throw, a press or a card to the update that settles it. */
  answersMs: number[];
  /** Refused, passed over although it was in time, or never answered. */
  lost: number;
  /** Presses that counted as later than they were made, having been too long on the way. */
  heldBack: number;
}

export interface Audit {
  onSend(command: Command): void;
  onUpdate(update: Update): void;
  /** When the oldest unanswered command was sent. */
  readonly waitingSince: number | undefined;
}

export function auditSeat(session: Session, now: () => number, tally: () => Tally): Audit {
  const [seat] = session.seats;
  const { realTime } = GAMES[session.setup.game];
  let pending: { at: number; reactionMs: number } | undefined;
  let race = { shownAt: 0, closesMs: 0, lastMoveMs: 0, holding: false };

  function settle(lost: boolean): void {
    if (!pending) return;
    tally().answersMs.push(now() - pending.at);
    if (lost) tally().lost += 1;
    pending = undefined;
  }

  function followRace(update: Update): void {
    if (update.type === 'signal') race.closesMs = update.limitMs;
    else if (update.type === 'slam') race.closesMs = race.lastMoveMs + update.ms;
    else if (update.type === 'fumble' && update.seat === seat) settle(true);
    if (update.type !== 'move') return;
    const { ms } = update;
    const isOwn = ms !== undefined && (update.events[0] as { seat?: number }).seat === seat;
    race = { ...race, lastMoveMs: ms ?? 0, holding: (update.view as DiceState).held[seat] !== null };
    if (!pending || race.holding) return;
    if (isOwn && ms > pending.reactionMs + 1 && ms < race.closesMs - 1) tally().heldBack += 1;
    // A rival's move may rightly end the race before this press, and so may the close.
    const judged = isOwn && ms < race.closesMs - 1;
    settle(!judged && pending.reactionMs < (ms ?? race.closesMs) - 1);
  }

  return {
    get waitingSince() {
      return pending?.at;
    },
    onSend(command) {
      if (command.type === 'shown') race.shownAt = command.at;
      else if (command.type === 'press' && race.holding) {
        pending = { at: command.at, reactionMs: command.at - race.shownAt };
      } else if (!realTime) pending = { at: now(), reactionMs: 0 };
    },
    onUpdate(update) {
      if (update.type === 'refused') settle(true);
      else if (realTime) followRace(update);
      else if (update.type === 'move') settle(false);
    },
  };
}
