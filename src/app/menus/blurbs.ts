import type { GameId } from '../../games/definitions';

export const BLURBS: Record<GameId, string> = {
  classic: 'Take turns. Fill the lid and win it all.',
  'tidy-trash': 'Fill the lid in order, 1 to 6.',
  'bin-battle': 'Six seats, two lids, twelve dice to win.',
  'dump-and-dash': 'All throw at once. The quickest hand wins.',
  'waste-war': 'The highest die fits. Race on a tie.',
  'dino-dump': 'Shed your cards, or wear the dino poo.',
};
