/**
 * How the moves of a volley look and sound. While a race is on, nothing here makes the timeline wait, so one seat's animation
 * never holds up another's verdict.
 */

import type { MoveUpdate } from '../../../../match/protocol';
import { allSeats } from '../../../../match/rules';
import { onlookers } from '../../../../match/session';
import type { Clip } from '../../../../physics/types';
import type { Script } from '../../../../presentation/timeline';
import { easeIn } from '../../../../presentation/tween';
import { advanceView } from '../../model/dice-model';
import {
  awaitFirstPress,
  isShutOut,
  tellMoveDone,
  tellPlay,
  tellVolleyAtRest,
  tellVolleyThrown,
} from '../../model/race-events';
import { showNote } from '../../model/race-model';
import type { VolleyTypes } from '../../protocol';
import { FULL_STREAK } from '../../rules/score';
import type { DiceEvent, EventOf } from '../../rules/types';
import { raccoonDoes } from '../characters';
import { lightSlots, shakeCamera } from '../context';
import { showEnd } from '../show-end';
import { READ_SECONDS, REPLAY_GAP_SECONDS, showOut } from '../show-events';
import { holdBackCount, lightSet, paySet } from '../show-set';
import { startTumble } from '../show-throw';
import { SOUNDS, streakNote } from '../sounds';
import { SLAP_SECONDS } from './paw-moves';
import type { VolleyContext } from './volley-context';

/** From the verdict until the full lid is paid out, so that the six dice are seen side by side. */
const SET_SECONDS = SLAP_SECONDS + 0.7;
const SET_BEAT_SECONDS = 0.06;
const FINE_GAP_SECONDS = 0.11;

function* showThrown(
  context: VolleyContext,
  event: EventOf<'thrown'>,
  clip: Clip | undefined,
  raced: boolean,
): Script {
  const { hud, session } = context;
  context.thrownAt = context.timeline.time;
  tellVolleyThrown(context, event);
  if (clip)
    startTumble(context, event.dice, clip, (seat, reason) =>
      showNote(context, seat, { type: 'rethrown', reason }),
    );
  for (const { seat } of event.dice) context.moves.throw(seat);
  // A live scramble is played while the dice roll, and its faces are read from the dice alone.
  // Once the match is over, a throw is only being seen again.
  if (session.live && !session.snapshot().outcome && hud.getState().view.scramble) return;
  yield clip?.seconds ?? 0;
  tellVolleyAtRest(context, event);
  if (!raced) yield READ_SECONDS + 0.1;
}

function showDumped(context: VolleyContext, event: EventOf<'dumped'>): void {
  const { seat, face, cause, ms } = event;
  const { moves } = context;
  const landsAt = context.clocks?.startsAt[seat] ?? 0;
  raccoonDoes(context, 'duck');
  const wentForSlot =
    ms === undefined ? moves.isEngaged(seat) : cause?.kind === 'beaten' && cause.behindMs !== undefined;
  if (cause?.kind === 'beaten' && wentForSlot) moves.arriveLate(seat, face, cause.by);
  else if (ms !== undefined) moves.dump(seat);
  else moves.sweep(seat, landsAt);
  if (cause?.kind === 'wrong-dump') context.playCue('fumble');
  if (!isShutOut(event)) return;
  context.playCue(SOUNDS.shutOut);
  context.timeline.later(1, () => raccoonDoes(context, 'wince'));
}

function showFined(context: VolleyContext, { seat, colours }: EventOf<'fined'>): void {
  context.playCue('siren');
  for (const [index, colour] of colours.entries()) {
    context.moves.certainly(FINE_GAP_SECONDS * (index + 1), () => {
      raccoonDoes(context, 'duck');
      context.sprites.dumpFromSupply(seat, colour);
    });
  }
}

/** The HUD makes the points leap from where the die landed. */
function showPayout(context: VolleyContext, { seat, result, brokenStreak }: EventOf<'scored'>): void {
  const { session, hud, playCue } = context;
  if (!onlookers(session).includes(seat)) return;
  if (result === 'right') playCue(streakNote(hud.getState().view.scores[seat].streak));
  else if (brokenStreak > 1) {
    playCue(SOUNDS.streakBreaks);
    shakeCamera(context, Math.min(1, brokenStreak / FULL_STREAK));
  }
}

function showPlay(context: VolleyContext, event: DiceEvent): void {
  const { moves } = context;
  tellPlay(context, event);
  switch (event.type) {
    case 'placed':
      moves.place(event.seat, event.face);
      break;
    case 'dumped':
      showDumped(context, event);
      break;
    case 'fined':
      showFined(context, event);
      break;
    case 'spilled':
      raccoonDoes(context, 'duck');
      context.sprites.dumpFromSupply(event.seat, event.colour);
      break;
    case 'scored':
      showPayout(context, event);
      break;
    case 'set':
      holdBackCount(context, event);
      moves.certainly(SLAP_SECONDS, () => lightSet(context, event, SET_BEAT_SECONDS));
      moves.certainly(SET_SECONDS, () => paySet(context, event));
      break;
    case 'out':
      moves.certainly(0.5, () => context.paws.show(event.seat, false));
      showOut(context, event);
      break;
  }
}

export function* showMove(context: VolleyContext, update: MoveUpdate<VolleyTypes>): Script {
  const { view, events, outcome, clip } = update;
  const { hud, moves, session } = context;
  if (session.live) yield* awaitFirstPress(session, update);
  for (const event of events) {
    if (event.type === 'thrown') yield* showThrown(context, event, clip, view.volley !== null);
    else showPlay(context, event);
    advanceView(context, event);
    // A press is scored against the lid as it was at the throw, so until then the lights stay as they were.
    const awaitsPress = session.live && session.seats.some((seat) => view.unscored.includes(seat));
    // A full lid has no slot to light. It is lit again once it has been paid out.
    if ((event.type === 'placed' || event.type === 'scored') && !awaitsPress)
      lightSlots(context, hud.getState().view);
  }
  tellMoveDone(context, view);
  if (!view.volley) {
    context.scenery.lid.to(0, context.timeline.time, 0.08, easeIn);
    moves.certainly(moves.secondsLeft, () => lightSlots(context, view));
  }
  if (outcome) {
    yield moves.secondsLeft;
    context.race.setState({ watched: false });
    for (const seat of allSeats(context.names.length)) context.paws.show(seat, false);
    yield* showEnd(context, update);
  }
  if (outcome) context.progress.setState({ outcome });
  else if (!context.session.live) yield moves.secondsLeft + REPLAY_GAP_SECONDS;
}
