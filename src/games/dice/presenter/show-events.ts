/** Animations of the events that look the same in every dice game. */
import type { Script } from '../../../presentation/timeline';
import type { DiceEvent, EventOf } from '../rules/types';
import { advanceView, type PresenterContext, say, showBanner, updateSeat } from './context';
import { HOP_SECONDS } from './sprites';

/** How long a face lies still, to be read, before the die moves on by itself. */
export const READ_SECONDS = 0.3;
/** The pause between two moves of a replay. */
export const REPLAY_GAP_SECONDS = 0.25;

/** `events` are all those of the move. If one is a set, this waits until the die is in its slot. */
export function* showPlaced(
  context: PresenterContext,
  event: EventOf<'placed'>,
  events: DiceEvent[],
): Script {
  const { seat, lid, face, ms } = event;
  context.sprites.place(seat, lid, face);
  context.timeline.later(HOP_SECONDS, () => context.playCue('place'));
  updateSeat(context, seat, { note: { kind: 'placed', ms } });
  if (events.some((other) => other.type === 'set')) yield HOP_SECONDS + 0.15;
  advanceView(context, event);
}

export function showDumped(context: PresenterContext, event: EventOf<'dumped'>): void {
  const { seat, bin, reason, ms } = event;
  context.sprites.dump(seat, bin);
  updateSeat(context, seat, { note: { kind: 'dumped', reason, ms } });
  advanceView(context, event);
}

export function showSet(context: PresenterContext, event: EventOf<'set'>): void {
  const { seat, dice } = event;
  const name = context.names[seat];
  context.sprites.paySet(seat);
  context.playCue('set');
  advanceView(context, event);
  updateSeat(context, seat, { note: { kind: 'set', dice } });
  showBanner(context, { kind: 'set', title: 'Full set!', text: `${name} takes ${dice} dice` }, 1.4);
  say(context, `${name} fills the lid, and takes all ${dice} dice.`, 'good');
}

export function showOut(context: PresenterContext, { seat }: EventOf<'out'>): void {
  context.playCue('out');
  say(context, `${context.names[seat]} has no dice left, and is out.`, 'bad');
}
