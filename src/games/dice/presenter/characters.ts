/** What the raccoon and the guest at the table do. With reduced motion they keep still. */
import { playedBy } from '../../../match/cast';
import type { Seat } from '../../../match/rules';
import type { SeatSetup } from '../../../match/seat';
import type { Act } from '../../../stage/cast/figure-pose';
import { moodAfter } from '../model/moods';
import type { PresenterContext } from './context';
import { CATCH_SECONDS, type DieSprite } from './pieces/sprites';

/** How many seconds each act lasts. */
const LENGTHS = {
  duck: 0.7,
  wince: 0.9,
  doze: 2.2,
  cheer: 1.35,
  laugh: 0.9,
  gasp: 0.8,
  sulk: 2,
  rummage: 1.9,
} satisfies Partial<Record<Act, number>>;

const HOLD_SECONDS = 0.6;

type Reaction = keyof typeof LENGTHS;

function perform(
  context: PresenterContext,
  who: 'raccoonActs' | 'guestActs',
  act: Act,
  seconds: number,
): void {
  if (context.preferences().reducedMotion) return;
  context.scenery.values[who].play(act, context.timeline.time, seconds);
  context.requestFrame();
}

export function raccoonDoes(context: PresenterContext, act: Reaction, seconds = LENGTHS[act]): void {
  perform(context, 'raccoonActs', act, seconds);
}

export function guestDoes(context: PresenterContext, act: Reaction, seconds = LENGTHS[act]): void {
  perform(context, 'guestActs', act, seconds);
}

/** The raccoon catches a dumped die, looks it over, and drops it in. Returns false if it is in no place to. */
export function raccoonCatches(context: PresenterContext, die: DieSprite): boolean {
  const place = context.scenery.values.raccoonPlace;
  if (!place || context.preferences().reducedMotion) return false;
  const { x, y, z, scale } = place;
  context.sprites.flipToPaws(die, [x + 0.2 * scale, y + 2.3 * scale, z + 1.3 * scale], HOLD_SECONDS);
  perform(context, 'raccoonActs', 'hold', CATCH_SECONDS + HOLD_SECONDS);
  context.timeline.later(CATCH_SECONDS + HOLD_SECONDS, () => raccoonDoes(context, 'cheer', 0.45));
  return true;
}

/** The seat of the rival who is at the table in person. There is room for one. */
export function rivalSeatIn(seats: readonly SeatSetup[]): Seat | undefined {
  const seat = seats.findIndex(({ bot }) => playedBy(bot));
  return seat < 0 ? undefined : seat;
}

/** The rival reacts to each thing that the players are told, so its face gives nothing away early. */
export function directRival(context: PresenterContext): void {
  const rival = rivalSeatIn(context.session.setup.seats);
  if (rival === undefined) return;
  context.hud.subscribe(({ seats }, before) => {
    for (const [seat, { note }] of seats.entries()) {
      const mood = note !== before.seats[seat].note && moodAfter(note);
      if (!mood) continue;
      const isSet = note?.type === 'set';
      if (seat === rival) guestDoes(context, mood === 'glum' ? 'wince' : isSet ? 'cheer' : 'laugh');
      else guestDoes(context, mood === 'glum' ? 'laugh' : isSet ? 'sulk' : 'gasp');
    }
  });
}
