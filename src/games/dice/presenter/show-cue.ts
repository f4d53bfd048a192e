/** The moments of a volley that are not moves. */

import type { Cue, FumbleReason } from '../../../match/protocol';
import type { Seat } from '../../../match/rules';
import { easeIn } from '../../../presentation/tween';
import { LOCK_MS } from '../driver/pace';
import { seatsWithDice } from '../rules/position';
import { raiseBanner, type Show, say, showSeat } from './context';
import { liftDice } from './show-throw';

const FUMBLE_NOTES: Record<FumbleReason, string> = {
  early: 'Too early!',
  wrong: 'Wrong one!',
  locked: 'Locked!',
};

/** How far the lid has risen, of its half turn, when a slam closes the volley. */
const SLAM_TILT = 0.11;
const QUICKEST_SLAM_SECONDS = 0.08;
const COUNT_FROM = 3;

function countDown(show: Show, ms: number, watched: boolean): void {
  const { shown, scenery, timeline } = show;
  const { view } = shown.getState();
  liftDice(show, view, seatsWithDice(view));
  shown.setState({ phase: 'countdown', timer: { ms, slam: false }, watched });
  scenery.raccoon.to(watched ? 1 : 0, timeline.time, 0.3);
  if (watched) {
    show.play('lookout');
    show.announce('The raccoon is watching.');
  }
  for (let beat = 0; beat < COUNT_FROM; beat++) {
    timeline.later(((ms / 1000) * beat) / COUNT_FROM, () => {
      if (shown.getState().phase !== 'countdown') return;
      shown.setState({ count: COUNT_FROM - beat });
      show.play('tick');
    });
  }
}

/** A later fumble starts the lock again, which shows in a new note. */
function unlockLater(show: Show, seat: Seat): void {
  const seatShown = (): ReturnType<Show['shown']['getState']>['seats'][number] =>
    show.shown.getState().seats[seat];
  const { note } = seatShown();
  show.timeline.later(LOCK_MS / 1000, () => {
    const now = seatShown().note;
    const relocked = now !== note && Object.values(FUMBLE_NOTES).includes(now?.text ?? '');
    if (!relocked) showSeat(show, seat, { locked: false, note: now === note ? null : now });
  });
}

function signal(show: Show, limitMs: number): void {
  const { shown, clock, session } = show;
  shown.setState({ phase: 'race', timer: { ms: limitMs, slam: false } });
  clock.nextFrame(() => {
    show.sound.cue('signal');
    session.send({ type: 'shown', at: clock.now() });
    shown.getState().seats.forEach(({ locked }, seat) => {
      if (locked) unlockLater(show, seat);
    });
  });
}

export function showCue(show: Show, cue: Cue): void {
  const { shown, scenery, timeline, names } = show;
  switch (cue.type) {
    case 'countdown':
      countDown(show, cue.ms, cue.watched);
      break;
    case 'hold':
      shown.setState({ phase: 'hold', caption: null });
      scenery.raccoon.to(shown.getState().watched ? 1 : 0, timeline.time, 0.3);
      show.play('hold');
      break;
    case 'signal':
      signal(show, cue.limitMs);
      break;
    case 'fumble':
      showSeat(show, cue.seat, { locked: true, note: { text: FUMBLE_NOTES[cue.reason], tone: 'bad' } });
      show.play('fumble');
      if (shown.getState().phase === 'race') unlockLater(show, cue.seat);
      break;
    case 'slam':
      shown.setState({ timer: { ms: cue.ms, slam: true } });
      scenery.lid.to(SLAM_TILT, timeline.time, Math.max(cue.ms / 1000, QUICKEST_SLAM_SECONDS), easeIn);
      show.play('creak');
      break;
    case 'photo-finish': {
      const margin = cue.byMs === 0 ? 'by lot, in a dead heat' : `by ${Math.max(1, Math.round(cue.byMs))} ms`;
      const text = `${names[cue.winner]} ${margin}`;
      raiseBanner(show, { kind: 'photo', title: 'Photo finish', text }, 1.6);
      say(show, `Photo finish: ${text}.`);
      show.play('photo');
      break;
    }
    case 'paused':
      scenery.lid.to(0, timeline.time, 0.25);
      shown.setState(({ seats }) => ({
        phase: 'paused',
        pausedForIdle: cue.why === 'idle',
        hand: null,
        timer: null,
        count: null,
        seats: seats.map((seat) => ({ ...seat, locked: false })),
      }));
      show.announce('Paused.');
      break;
    case 'resumed':
      shown.setState({ phase: 'idle' });
      break;
    case 'refused':
      say(show, cue.message, 'bad');
      break;
  }
}
