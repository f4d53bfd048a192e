import type { Twist } from '../../options';

export const TWIST_TEXT: Record<Twist, string> = {
  numerals: 'The dice have numerals, and they land any way round.',
  dusk: 'Night is falling. The alley gets darker with every throw.',
  tallies: 'The dice have tally marks in place of pips.',
  steam: 'Steam from the drain drifts over the lid.',
  unlit: 'A fuse has blown, so free slots are not lit. Look for the empty ones.',
  glimpse: 'You see your die for half a second after it lands. Then it is covered.',
};
