/** What a player is told in a real-time game: each seat's clock, its lock, and what became of its die. */

import { msg } from '@lingui/core/macro';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { labelled } from '../../../i18n/format';
import type { Seat } from '../../../match/rules';
import { inSentence } from '../../../presentation/names';
import { lockEndsAt } from '../driver/pace';
import { holders, isOut } from '../rules/position';
import type { DiceState } from '../rules/types';
import { type DiceModel, updateSeat } from './dice-model';
import { type Note, type RaceState, raceStateFor, type Tone } from './hud-state';
import { describeNote } from './notes';

/** The race that is on screen, in the timeline's seconds. */
export interface RaceClocks {
  /** The signal, or a scramble's throw. */
  origin: number;
  startsAt: number[];
  closesAt: number[];
  /** The length of a seat's time before any slam. */
  limit: number;
}

export interface RaceModel extends DiceModel {
  race: StoreApi<RaceState>;
  /** Null between races. */
  clocks: RaceClocks | null;
  /** Called as each seat's clock starts: all at a signal, or one by one in a scramble. */
  onClockStart?(seat: Seat): void;
  onNote?(seat: Seat, tone: Tone): void;
}

export function withRace<Model extends DiceModel>(model: Model): Model & RaceModel {
  return { ...model, race: createStore(() => raceStateFor(model.hud.getState().view)), clocks: null };
}

export function resetRace(model: RaceModel, view: DiceState): void {
  model.clocks = null;
  model.race.setState(raceStateFor(view));
}

/** Tells what happened to a seat's die. Notes from an earlier volley stay until this replaces them. */
export function showNote(model: RaceModel, seat: Seat, note: Note, field: 'note' | 'extra' = 'note'): void {
  const { race, session, names } = model;
  const { stale } = race.getState();
  updateSeat(model, seat, { ...(stale.includes(seat) && { note: null, extra: null }), [field]: note });
  race.setState({ stale: stale.filter((other) => other !== seat) });
  const { full, short, tone } = describeNote(note, names);
  model.announce(
    session.seats.length === 1 && session.seats[0] === seat ? full : labelled(inSentence(names[seat]), short),
  );
  model.onNote?.(seat, tone);
}

/** `locked` lists a seat once for each fumble, so a later fumble cancels this unlocking. */
function unlockLater(model: RaceModel, seat: Seat): void {
  const { race, timeline, clocks } = model;
  const fumbles = (): number => race.getState().locked.filter((other) => other === seat).length;
  const before = fumbles();
  if (!clocks) return;
  const endsAt = lockEndsAt(1000 * timeline.time, 1000 * clocks.startsAt[seat]) / 1000;
  timeline.later(endsAt - timeline.time, () => {
    if (fumbles() !== before || model.clocks !== clocks) return;
    race.setState(({ locked }) => ({ locked: locked.filter((other) => other !== seat) }));
  });
}

export function lock(model: RaceModel, seat: Seat): void {
  model.race.setState(({ locked }) => ({ locked: [...locked, seat] }));
  unlockLater(model, seat);
}

/** Starts each seat's clock, `startsMs` after `origin`. With no `startsMs`, all start at `origin`. */
export function startClocks(
  model: RaceModel,
  origin: number,
  limitMs: number,
  startsMs: number[] = [],
): void {
  const { hud, race, timeline, names } = model;
  const limit = limitMs / 1000;
  const startsAt = names.map((_, seat) => origin + (startsMs[seat] ?? 0) / 1000);
  const clocks = { origin, startsAt, closesAt: startsAt.map((at) => at + limit), limit };
  model.clocks = clocks;
  for (const seat of holders(hud.getState().view)) {
    timeline.later(startsAt[seat] - timeline.time, () => {
      if (model.clocks !== clocks) return;
      race.setState(({ landed }) => ({ landed: [...landed, seat] }));
      model.onClockStart?.(seat);
    });
  }
  for (const seat of race.getState().locked) unlockLater(model, seat);
}

export const HEADLINES = {
  over: msg`Game over`,
  paused: msg`Paused`,
  watching: msg({ comment: 'Headline for a spectator', message: `Watching` }),
  out: msg`You are out`,
  'lid-falling': msg`The lid is falling!`,
  idle: msg`Get ready`,
  countdown: msg`Get ready`,
  rolling: msg`Watch your die`,
  hold: msg({ comment: 'Headline just before the signal GO', message: `Wait for it…` }),
  signal: msg({
    comment: 'The starting signal, in very large letters. Other messages call it GO.',
    message: `GO!`,
  }),
  landed: msg({
    comment: 'The starting signal, in very large letters. Other messages call it GO.',
    message: `GO!`,
  }),
  played: msg({ comment: 'Headline: your die has been played', message: `Played` }),
};

/** Where the race stands for the players of these seats. */
export function statusOf(
  { hud, race, session }: Pick<RaceModel, 'hud' | 'race' | 'session'>,
  seats: readonly Seat[],
): keyof typeof HEADLINES {
  const { view, phase } = hud.getState();
  const { lidFalling, landed } = race.getState();
  const playing = seats.filter((seat) => !isOut(view, seat));
  if (view.winners) return 'over';
  if (phase === 'paused') return 'paused';
  if (playing.length === 0) return session.seats.length === 0 ? 'watching' : 'out';
  if (lidFalling) return 'lid-falling';
  if (phase === 'race') return 'signal';
  if (phase === 'countdown' || phase === 'hold' || phase === 'idle') return phase;
  const holding = playing.filter((seat) => view.held[seat]);
  if (phase === 'scramble' && holding.length === 0) return 'played';
  return holding.some((seat) => landed.includes(seat)) ? 'landed' : 'rolling';
}
