/** What a player is told of the moves of a volley. */

import { t } from '@lingui/core/macro';
import { labelled, sentences } from '../../../i18n/format';
import type { MoveUpdate } from '../../../match/protocol';
import { allSeats } from '../../../match/rules';
import type { Session } from '../../../match/session';
import { inSentence } from '../../../presentation/names';
import type { Script } from '../../../presentation/timeline';
import type { VolleyTypes } from '../protocol';
import type { DiceEvent, DiceState, EventOf } from '../rules/types';
import { showBanner, tellFaces, tellRolling, updateSeat } from './dice-model';
import { describeFine, describeOffence } from './notes';
import { type RaceModel, showNote } from './race-model';
import { pointsText } from './words';

const POLL_SECONDS = 0.02;

export function tellVolleyThrown(model: RaceModel, { dice, volley }: EventOf<'thrown'>): void {
  model.race.setState({
    countdownMs: null,
    count: null,
    locked: [],
    landed: [],
    payouts: {},
    stale: allSeats(model.names.length),
    watched: volley?.watched ?? false,
  });
  // The new dice need the player's eyes, and the table's one message.
  model.hud.setState({ banners: [] });
  tellRolling(model, dice);
}

/** Not for a live scramble, whose faces are read from the dice alone. */
export function tellVolleyAtRest(model: RaceModel, { dice }: EventOf<'thrown'>): void {
  tellFaces(model, dice);
  for (const { seat, face } of dice)
    if (model.session.seats.includes(seat)) model.announce(labelled(inSentence(model.names[seat]), face));
}

/** Whether the lid came down on a die that fitted. A seat that is caught is told of its fine instead. */
export function isShutOut({ cause, reason }: EventOf<'dumped'>): boolean {
  return cause?.kind === 'lid' && cause.fitted && reason !== 'caught';
}

function tellDumped(model: RaceModel, event: EventOf<'dumped'>): void {
  const { seat, face, cause, reason } = event;
  const { names, timeline, clocks, race } = model;
  if ((clocks?.startsAt[seat] ?? 0) <= timeline.time) updateSeat(model, seat, { face });
  // The fine that follows a catch has the note.
  const misread =
    race.getState().payouts[seat]?.result === 'wrong' && cause?.kind === 'beaten' && !event.fumbled;
  if (misread) showNote(model, seat, { type: 'misread' });
  else if (reason !== 'caught')
    showNote(model, seat, { ...event, locked: race.getState().locked.includes(seat) });
  if (cause?.kind !== 'lid' || !cause.fitted) return;
  showNote(model, cause.by, { type: 'shut-out', victim: seat }, 'extra');
  const text = t`${{ name: inSentence(names[cause.by]) }} brings the lid down on ${{ victim: inSentence(names[seat]) }}'s ${face}`;
  if (isShutOut(event)) showBanner(model, { kind: 'shut-out', title: t`Shut-out!`, text }, 2.2);
}

function tellScored({ race, session, announce }: RaceModel, event: EventOf<'scored'>): void {
  race.setState(({ payouts }) => ({ payouts: { ...payouts, [event.seat]: event } }));
  if (session.seats.join() === String(event.seat) && event.points !== 0) announce(pointsText(event.points));
}

/**
 * A set or the falling lid may take a die before its player has pressed, and that press still counts for the score.
 * So the move is held back until then: the die stays to be read, and no caption gives its face away.
 */
export function* awaitFirstPress(
  match: Pick<Session<VolleyTypes>, 'seats' | 'snapshot'>,
  { events, view }: MoveUpdate<VolleyTypes>,
): Script {
  const losers = events.flatMap((event) =>
    event.type === 'dumped' && match.seats.includes(event.seat) ? [event.seat] : [],
  );
  const isAwaited = ({ volleys, unscored, winners }: DiceState): boolean =>
    volleys === view.volleys && !winners && losers.some((seat) => unscored.includes(seat));
  while (isAwaited(match.snapshot().view)) yield POLL_SECONDS;
}

/** What became of one seat's die. Sets, going out and the end are told as in any dice game. */
export function tellPlay(model: RaceModel, event: DiceEvent): void {
  if (event.type === 'dumped') tellDumped(model, event);
  else if (event.type === 'scored') tellScored(model, event);
  else if (event.type === 'spilled') showNote(model, event.seat, event, 'extra');
  else if (event.type === 'placed') {
    updateSeat(model, event.seat, { face: event.face });
    showNote(model, event.seat, event);
  } else if (event.type === 'fined') {
    const text = sentences(describeOffence(event, model.names[event.seat]), describeFine(event));
    showBanner(
      model,
      {
        kind: 'caught',
        title: t({
          comment: 'Banner: the raccoon saw a player hold on to a die that fitted',
          message: `Caught waiting!`,
        }),
        text,
      },
      3,
    );
    showNote(model, event.seat, event);
  }
}

/** `view` follows the whole move. Its winners are held back until `tellEnd`. */
export function tellMoveDone({ hud, race }: RaceModel, view: DiceState): void {
  hud.setState({ view: { ...view, winners: null } });
  if (view.volley) return;
  if (hud.getState().phase !== 'paused') hud.setState({ phase: 'idle' });
  race.setState({ lidFalling: false, locked: [] });
}
