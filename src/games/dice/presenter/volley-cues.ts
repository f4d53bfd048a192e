/** The moments of a volley that are not moves. */

import type { StoreApi } from 'zustand/vanilla';
import type { Seat } from '../../../match/rules';
import type { Session } from '../../../match/session';
import { easeIn } from '../../../presentation/tween';
import { LOCK_MS } from '../driver/pace';
import type { VolleyCue, VolleyTypes } from '../protocol';
import { seatsWithDice } from '../rules/position';
import { type PresenterContext, say, showBanner, updateSeat } from './context';
import type { RaceState } from './hud-state';
import { liftDice } from './show-throw';

export interface VolleyContext extends PresenterContext {
  session: Session<VolleyTypes>;
  race: StoreApi<RaceState>;
}

/** How far the lid has swung, as a share of its half turn, when a slam closes the volley. */
const SLAM_TILT = 0.11;
const QUICKEST_SLAM_SECONDS = 0.08;
const COUNT_FROM = 3;

function countDown(context: VolleyContext, ms: number, watched: boolean): void {
  const { hud, race, scenery, timeline } = context;
  const { view } = hud.getState();
  liftDice(context, view, seatsWithDice(view));
  hud.setState({ phase: 'countdown' });
  race.setState({ timer: { ms, slam: false }, watched });
  scenery.raccoon.to(watched ? 1 : 0, timeline.time, 0.3);
  if (watched) {
    context.playCue('lookout');
    context.announce('The raccoon is watching.');
  }
  for (let beat = 0; beat < COUNT_FROM; beat++) {
    timeline.later(((ms / 1000) * beat) / COUNT_FROM, () => {
      if (hud.getState().phase !== 'countdown') return;
      race.setState({ count: COUNT_FROM - beat });
      context.playCue('tick');
    });
  }
}

function unlockLater(context: VolleyContext, seat: Seat): void {
  const { hud, race, timeline } = context;
  const { note } = hud.getState().seats[seat];
  timeline.later(LOCK_MS / 1000, () => {
    const latest = hud.getState().seats[seat].note;
    // A later fumble has started the lock again.
    if (latest !== note && latest?.kind === 'fumble') return;
    race.setState(({ locked }) => ({ locked: locked.filter((other) => other !== seat) }));
    if (latest === note) updateSeat(context, seat, { note: null });
  });
}

function signal(context: VolleyContext, limitMs: number): void {
  const { hud, race, clock, session } = context;
  hud.setState({ phase: 'race' });
  race.setState({ timer: { ms: limitMs, slam: false } });
  clock.nextFrame(() => {
    context.sound.cue('signal');
    session.send({ type: 'shown', at: clock.now() });
    for (const seat of race.getState().locked) unlockLater(context, seat);
  });
}

export function showCue(context: VolleyContext, cue: VolleyCue): void {
  const { hud, race, scenery, timeline, names } = context;
  switch (cue.type) {
    case 'countdown':
      countDown(context, cue.ms, cue.watched);
      break;
    case 'hold':
      hud.setState({ phase: 'hold', caption: null });
      scenery.raccoon.to(race.getState().watched ? 1 : 0, timeline.time, 0.3);
      context.playCue('hold');
      break;
    case 'signal':
      signal(context, cue.limitMs);
      break;
    case 'fumble':
      updateSeat(context, cue.seat, { note: { kind: 'fumble', reason: cue.reason } });
      race.setState(({ locked }) => ({ locked: [...locked, cue.seat] }));
      context.playCue('fumble');
      if (hud.getState().phase === 'race') unlockLater(context, cue.seat);
      break;
    case 'slam':
      race.setState({ timer: { ms: cue.ms, slam: true } });
      scenery.lid.to(SLAM_TILT, timeline.time, Math.max(cue.ms / 1000, QUICKEST_SLAM_SECONDS), easeIn);
      context.playCue('creak');
      break;
    case 'photo-finish': {
      const margin = cue.byMs === 0 ? 'by lot, in a dead heat' : `by ${Math.max(1, Math.round(cue.byMs))} ms`;
      const text = `${names[cue.winner]} ${margin}`;
      showBanner(context, { kind: 'photo', title: 'Photo finish', text }, 1.6);
      say(context, `Photo finish: ${text}.`);
      context.playCue('photo');
      break;
    }
    case 'paused':
      scenery.lid.to(0, timeline.time, 0.25);
      hud.setState({ phase: 'paused', hand: null });
      race.setState({ pausedForIdle: cue.why === 'idle', timer: null, count: null, locked: [] });
      context.announce('Paused.');
      break;
    case 'resumed':
      hud.setState({ phase: 'idle' });
      break;
  }
}
