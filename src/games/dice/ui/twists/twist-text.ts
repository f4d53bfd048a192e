import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Twist } from '../../options';

export const TWIST_TEXT: Record<Twist, MessageDescriptor> = {
  numerals: msg`The dice have numerals, and they land any way round.`,
  dusk: msg`Night is falling. The alley gets darker with every throw.`,
  tallies: msg`The dice have tally marks in place of pips.`,
  steam: msg`Steam from the drain drifts over the lid.`,
  unlit: msg`A fuse has blown, so free slots are not lit. Look for the empty ones.`,
  glimpse: msg`You see your die for half a second after it lands. Then it is covered.`,
};

/** Plain strings, as they are the labels of an option too. */
export const TWIST_NAMES: Record<Twist, string> = {
  numerals: /* i18n */ 'Numerals',
  dusk: /* i18n */ 'Dusk',
  tallies: /* i18n */ 'Tallies',
  steam: /* i18n */ 'Steam',
  unlit: /* i18n */ 'Unlit',
  glimpse: /* i18n */ 'Glimpse',
};
