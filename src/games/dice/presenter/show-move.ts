/** The script for one move: its events, one after another. */

import type { Update } from '../../../match/protocol';
import type { Script } from '../../../presentation/timeline';
import { easeIn } from '../../../presentation/tween';
import { draftOf, place, takeFromSupply, throwDie } from '../rules/draft';
import { nextThrowers } from '../rules/position';
import type { DiceEvent, DiceState } from '../rules/types';
import * as captions from './captions';
import { markSlots, raiseBanner, type Show, say, shakeCamera, showSeat } from './context';
import { showEnd } from './show-end';
import { liftDice, tumble } from './show-throw';
import { HOP_SECONDS, LIFT_SECONDS } from './sprites';

export type MoveUpdate = Extract<Update<DiceState, DiceEvent>, { type: 'move' }>;
type Of<Type extends DiceEvent['type']> = Extract<DiceEvent, { type: Type }>;

/** How long a face lies to be read before the die leaves. */
const READ_SECONDS = 0.3;

/** Moves the shown view on by part of a move, so that counts change as the dice do. */
function revise({ shown }: Show, step: (draft: ReturnType<typeof draftOf>) => void): void {
  const draft = draftOf(shown.getState().view);
  step(draft);
  shown.setState({ view: draft.state });
}

function timed(label: string, ms: number | undefined): string {
  return ms === undefined ? label : `${label} · ${Math.round(ms)} ms`;
}

/** A race is too quick for a sentence about each die, so there the seat's own note does the telling. */
function tell(show: Show, text: string, tone: 'good' | 'bad'): void {
  if (show.realTime) show.announce(text);
  else say(show, text, tone);
}

function* showRollOff(show: Show, event: Of<'rolled-off'>, { clip }: MoveUpdate): Script {
  if (clip) yield* tumble(show, event.dice, clip);
  say(show, captions.rolledOff(event, show.names));
  yield 0.9;
  for (const { seat } of event.dice) {
    show.cast.putBack(seat);
    showSeat(show, seat, { face: null });
  }
  yield 0.3;
}

function* showThrow(show: Show, { dice }: Of<'thrown'>, { clip, view }: MoveUpdate): Script {
  const before = show.shown.getState().view;
  if (clip) yield* tumble(show, dice, clip);
  const draft = draftOf(before);
  for (const { seat, face, colour } of dice) throwDie(draft, seat, face, colour);
  draft.state.volley = show.realTime ? { seats: dice.map((die) => die.seat), watched: false } : null;
  show.shown.setState({ view: draft.state, watched: view.volley?.watched ?? false });
  if (show.realTime) {
    const own = dice.filter((die) => show.session.seats.includes(die.seat));
    for (const { seat, face } of own) show.announce(`${show.names[seat]}: ${face}`);
  }
  if (!view.volley) yield READ_SECONDS;
}

function* showPlacing(show: Show, event: Of<'placed'>, { events, ms }: MoveUpdate): Script {
  const { seat, lid, face } = event;
  show.cast.place(seat, lid, face);
  show.timeline.later(HOP_SECONDS, () => show.play('place'));
  showSeat(show, seat, { note: { text: timed('On the lid', ms), tone: 'good' } });
  tell(show, captions.placed(event, show.names), 'good');
  if (events.some((other) => other.type === 'set')) yield HOP_SECONDS + 0.15;
  revise(show, (draft) => place(draft, seat));
}

function showSet(show: Show, { seat, dice }: Of<'set'>): void {
  show.cast.paySet(seat);
  show.play('set');
  showSeat(show, seat, { note: { text: `Set! +${dice}`, tone: 'good' } });
  raiseBanner(show, { kind: 'set', title: 'Full set!', text: `${show.names[seat]} takes ${dice} dice` }, 1.4);
  say(show, `${show.names[seat]} fills the lid, and takes all ${dice} dice.`, 'good');
}

function showDump(show: Show, event: Of<'dumped'>, { ms }: MoveUpdate): void {
  const { seat, bin, reason } = event;
  const { view } = show.shown.getState();
  const pressed = reason === 'taken' && ms !== undefined;
  show.cast.dump(seat, bin);
  const text = timed(captions.DUMP_NOTES[reason], pressed ? ms : undefined);
  showSeat(show, seat, { note: { text, tone: pressed ? 'plain' : 'bad' } });
  tell(show, captions.dumped(event, show.names, show.rules.needed(view), view.lids.length), 'bad');
}

function* showFine(show: Show, event: Of<'fined'>, { ms }: MoveUpdate): Script {
  const text = captions.fined(event, show.names, ms);
  show.play('siren');
  shakeCamera(show, 0.6);
  raiseBanner(show, { kind: 'caught', title: 'Caught waiting!', text }, 2.4);
  say(show, `Caught waiting: ${text}`, 'bad');
  showSeat(show, event.seat, { note: { text: `Caught! −${event.colours.length}`, tone: 'bad' } });
  for (const colour of event.colours) {
    yield 0.11;
    show.cast.dumpFromSupply(event.seat, colour);
    revise(show, (draft) => takeFromSupply(draft, event.seat, colour));
  }
}

function* showEvent(show: Show, event: DiceEvent, update: MoveUpdate): Script {
  if (event.type === 'rolled-off') yield* showRollOff(show, event, update);
  else if (event.type === 'thrown') yield* showThrow(show, event, update);
  else if (event.type === 'placed') yield* showPlacing(show, event, update);
  else if (event.type === 'dumped') showDump(show, event, update);
  else if (event.type === 'fined') yield* showFine(show, event, update);
  else if (event.type === 'set') showSet(show, event);
  else if (event.type === 'over') yield* showEnd(show, event, update.view);
  else {
    show.play('out');
    say(show, `${show.names[event.seat]} has no dice left, and is out.`, 'bad');
  }
}

/** In a game by turns, lifts the next die. A bot's gets a moment in the hand. */
export function* passTurn(show: Show, view: DiceState): Script {
  const throwers = nextThrowers(view);
  if (throwers.length === 0) return;
  show.shown.setState({ phase: 'idle' });
  liftDice(show, view, throwers);
  const { hand } = show.shown.getState();
  const onlyBots = throwers.every((seat) => show.session.setup.seats[seat].bot);
  show.timeline.setSpeed(onlyBots ? show.preferences().botSpeed : 1);
  if (!hand) yield LIFT_SECONDS;
  else {
    show.sound.cue('turn');
    const needed = `The lid needs ${show.rules.needed(view).join(', ')}.`;
    show.announce(
      view.rollOff ? 'Roll-off: throw to see who starts.' : `${show.names[hand.seat]} to throw. ${needed}`,
    );
  }
}

export function* showMove(show: Show, update: MoveUpdate): Script {
  const { view, events, outcome } = update;
  const { scenery, timeline, shown } = show;
  // A page that joined in mid-race never saw the signal, but may have seen the lid start to fall.
  const { phase, timer } = shown.getState();
  if (!view.volley && (phase === 'race' || timer?.slam)) {
    shown.setState({ phase: 'idle', timer: null });
    timeline.later(0.1, () => !view.winners && scenery.lid.to(0, timeline.time, 0.25, easeIn));
  }
  for (const event of events) yield* showEvent(show, event, update);
  if (!view.volley) scenery.lean.to(0, timeline.time, 0.6);
  shown.setState({ view });
  markSlots(show, view);
  if (outcome) show.progress.setState({ outcome });
  else if (!show.realTime && events.some((event) => event.type === 'set')) yield 0.8;
  else if (show.session.kind === 'replay') yield 0.25;
  yield* passTurn(show, view);
}
