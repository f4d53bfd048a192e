/** Animations of the events that look the same in every dice game. */
import type { EventOf } from '../rules/types';
import { type PresenterContext, say, showBanner, updateSeat } from './context';

/** How long a face lies still, to be read, before the die moves on by itself. */
export const READ_SECONDS = 0.3;
/** The pause between two moves of a replay. */
export const REPLAY_GAP_SECONDS = 0.25;

export function showSet(context: PresenterContext, event: EventOf<'set'>): void {
  const { seat, dice } = event;
  const name = context.names[seat];
  context.sprites.paySet(seat);
  context.playCue('set');
  updateSeat(context, seat, { note: event });
  showBanner(context, { kind: 'set', title: 'Full set!', text: `${name} takes ${dice} dice` }, 1.8);
  say(context, `${name} fills the lid, and takes all ${dice} dice.`, 'good');
}

export function showOut(context: PresenterContext, { seat }: EventOf<'out'>): void {
  context.playCue('out');
  say(context, `${context.names[seat]} has no dice left, and is out.`, 'bad');
}
