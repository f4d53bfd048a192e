/** Animations of the events that look the same in every dice game. */

import { t } from '@lingui/core/macro';
import { showBanner, tellOut } from '../model/dice-model';
import type { EventOf } from '../rules/types';
import { raccoonDoes } from './characters';
import type { PresenterContext } from './context';
import { showTable } from './director';

/** How long a face lies still, to be read, before the die moves on by itself. */
export const READ_SECONDS = 0.2;
/** The pause between two moves of a replay. */
export const REPLAY_GAP_SECONDS = 0.25;

export function showOut(context: PresenterContext, event: EventOf<'out'>): void {
  context.playCue('out');
  raccoonDoes(context, 'wince');
  tellOut(context, event);
}

export function showDrain(context: PresenterContext): void {
  showBanner(context, { kind: 'drain', title: t`Dumpster full!`, text: t`Some dice go down the drain` }, 4);
  context.announce(t`The dumpster is full, so some of its dice go down the drain.`);
  if (!context.preferences().reducedMotion) showTable(context);
}
