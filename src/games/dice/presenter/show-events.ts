/** Animations of the events that look the same in every dice game. */

import type { EventOf } from '../rules/types';
import { type PresenterContext, say, showBanner } from './context';
import { showTable } from './director';
import { strikePose } from './raccoon';

/** How long a face lies still, to be read, before the die moves on by itself. */
export const READ_SECONDS = 0.2;
/** The pause between two moves of a replay. */
export const REPLAY_GAP_SECONDS = 0.25;

export function showOut(context: PresenterContext, { seat }: EventOf<'out'>): void {
  context.playCue('out');
  strikePose(context, 'wince');
  showBanner(context, { kind: 'out', title: 'Out!', text: `${context.names[seat]} has no dice left` }, 1.8);
  say(context, `${context.names[seat]} has no dice left, and is out.`, 'bad');
}

export function showDrain(context: PresenterContext): void {
  showBanner(context, { kind: 'drain', title: 'Dumpster full!', text: 'Some dice go down the drain' }, 4);
  context.announce('The dumpster is full, so some of its dice go down the drain.');
  if (!context.preferences().reducedMotion) showTable(context);
}
