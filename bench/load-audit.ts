/** Follows one seat, to time the server's answer to each input and to count inputs that get lost. */

import type { VolleyTypes } from '../src/games/dice/protocol';
import type { Update } from '../src/match/protocol';
import type { Session } from '../src/match/session';
import { pressIn } from './load-duel';
import { isRace, type PlayedInput, type PlayedUpdate } from './load-player';

export interface Tally {
  /** From a throw, a press or a card to the update that settles it. */
  answersMs: number[];
  /** Inputs that were refused, ignored although in time, or never answered. */
  lost: number;
  /** Presses that counted as later than they were made, because they took too long to arrive. */
  countedLate: number;
}

export interface Audit {
  onSend(input: PlayedInput): void;
  onUpdate(update: PlayedUpdate): void;
  /** When the oldest unanswered input was sent. */
  readonly waitingSince: number | undefined;
}

export function auditSeat(session: Session, now: () => number, tally: () => Tally): Audit {
  const [seat] = session.seats;
  const racing = isRace(session);
  let pending: { at: number; reactionMs: number } | undefined;
  /** Its times count from the signal, or from a scramble's throw. `startsMs` has the start of each seat's clock. */
  let race = { shownAt: 0, startsMs: [] as number[], closesMs: 0, holding: false };

  function settle(lost: boolean): void {
    if (!pending) return;
    tally().answersMs.push(now() - pending.at);
    if (lost) tally().lost += 1;
    pending = undefined;
  }

  function followRace(update: Update<VolleyTypes>): void {
    if (update.type === 'signal') race = { ...race, startsMs: [], closesMs: update.limitMs };
    else if (update.type === 'scramble')
      race = { ...race, startsMs: update.landingsMs, closesMs: update.landingsMs[seat] + update.limitMs };
    else if (update.type === 'slam') race.closesMs = update.closesMs[seat];
    else if (update.type === 'fumble' && update.seat === seat) settle(true);
    if (update.type !== 'move') return;
    const press = pressIn(update);
    const ms = press && press.ms + (race.startsMs[press.seat] ?? 0);
    const isOwn = ms !== undefined && press?.seat === seat;
    race = { ...race, holding: update.view.held[seat] !== null };
    if (!pending || race.holding) return;
    if (isOwn && ms > pending.reactionMs + 1 && ms < race.closesMs - 1) tally().countedLate += 1;
    // A rival's move may rightly end the race before this press, and so may the time limit.
    const judged = isOwn && ms < race.closesMs - 1;
    settle(!judged && pending.reactionMs < (ms ?? race.closesMs) - 1);
  }

  return {
    get waitingSince() {
      return pending?.at;
    },
    onSend(input) {
      if (input.type === 'shown') race.shownAt = input.at;
      else if (input.type === 'press' && race.holding) {
        pending = { at: input.at, reactionMs: input.at - race.shownAt };
      } else if (!racing) pending = { at: now(), reactionMs: 0 };
    },
    onUpdate(update) {
      if (update.type === 'refused') settle(true);
      else if (racing) followRace(update as Update<VolleyTypes>);
      else if (update.type === 'move') settle(false);
    },
  };
}
