/** The sentences that are both shown and read out. */
import type { Reading } from '../world/protocol';
import type { Trick } from '../world/trick-points';
import type { Achievement } from './state';

/** A throw of up to this many dice has its faces listed. */
export const LISTED_FACES = 12;

export const TRICK_TEXT: Record<Trick, { name: string; how: string }> = {
  'off-the-wall': { name: 'Off the wall', how: 'Bounce a die off a brick wall. It doubles any other shot.' },
  'onto-the-lid': { name: 'Onto the lid', how: 'Land a die in the open lid.' },
  'into-the-dumpster': { name: 'In the dumpster', how: 'Land a die in the dumpster.' },
  'into-the-can': { name: 'In the trash can', how: 'Land a die in the trash can on the right.' },
  'into-the-bucket': { name: 'In the bucket', how: 'Stop a pour, and land a die in the hanging bucket.' },
  'tin-cans': { name: 'Tin cans', how: 'Knock down as many of a whole stack as you can with one throw.' },
  'slam-dunk': { name: 'Slam dunk', how: 'Slam the lid, and send the dice on it into the dumpster.' },
  tower: { name: 'Tower', how: 'Stack three or more dice, one on another.' },
};

export function diceText(count: number): string {
  return count === 1 ? '1 die' : `${count.toLocaleString('en')} dice`;
}

export function countText({ dice, leaning }: Reading): string {
  return leaning > 0 ? `${diceText(dice)}, ${leaning} leaning` : diceText(dice);
}

export function achievementText({ trick, score, isBest }: Achievement): string {
  return `${TRICK_TEXT[trick].name}: ${score}${isBest ? ', a new best!' : ''}`;
}

export function readingText(reading: Reading): string {
  const { dice, total, latest } = reading;
  if (dice === 0) return 'There are no dice in the alley.';
  const listed = latest.length > 0 && latest.length <= LISTED_FACES;
  const faces = listed ? `${latest.map(({ face }) => face).join(', ')}. ` : '';
  return `${faces}Total ${total}, from ${countText(reading)}.`;
}
