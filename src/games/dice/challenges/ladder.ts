/** The Alley Ladder: eight rivals, each a scramble for two. `bots/rivals.ts` has how they play. */

import type { ColourId } from '../../../match/colours';
import type { EarnedFinish } from '../../../match/finishes';
import type { MatchSetup } from '../../../match/record';
import { freeColour, type SeatSetup, STAND_IN_NAMES } from '../../../match/seat';
import type { RivalId } from '../bots/rivals';
import type { Twist } from '../options';
import type { VolleyOptions } from '../schemas';
import type { PlayerProgress } from './progress';

export interface Rival extends Pick<VolleyOptions, 'pace' | 'startingDice' | 'twist'> {
  id: RivalId;
  name: string;
  colour: ColourId;
  /** Its own dice have this finish, and beating it earns it. */
  finish: EarnedFinish;
}

/** The easiest first. */
export const LADDER: readonly Rival[] = [
  { id: 'pigeon', name: 'Dozy', colour: 'purple', finish: 'pearl', pace: 'rising', startingDice: 14 },
  { id: 'dog', name: 'Biscuit', colour: 'yellow', finish: 'rust', pace: 'rising', startingDice: 14 },
  {
    id: 'mouse',
    name: 'Crumb',
    colour: 'pink',
    finish: 'gingham',
    twist: 'numerals',
    pace: 'rising',
    startingDice: 16,
  },
  {
    id: 'cat',
    name: 'Marmalade',
    colour: 'orange',
    finish: 'tabby',
    twist: 'dusk',
    pace: 'normal',
    startingDice: 24,
  },
  {
    id: 'crow',
    name: 'Tally',
    colour: 'blue',
    finish: 'foil',
    twist: 'tallies',
    pace: 'normal',
    startingDice: 20,
  },
  {
    id: 'squirrel',
    name: 'Zip',
    colour: 'green',
    finish: 'brick',
    twist: 'steam',
    pace: 'normal',
    startingDice: 20,
  },
  {
    id: 'fox',
    name: 'Vesper',
    colour: 'orange',
    finish: 'ember',
    twist: 'unlit',
    pace: 'normal',
    startingDice: 20,
  },
  {
    id: 'raccoon',
    name: STAND_IN_NAMES.raccoon,
    colour: 'purple',
    finish: 'gilded',
    twist: 'glimpse',
    pace: 'normal',
    startingDice: 24,
  },
];

/** The person keeps their aids, so that everyone can climb. */
export function rivalMatch(
  person: SeatSetup,
  { id, name, colour, finish, pace, startingDice, twist }: Rival,
): MatchSetup {
  const rival = { name, colour: colour === person.colour ? freeColour([colour]) : colour, finish, bot: id };
  return {
    game: 'dump-and-dash',
    seats: [person, rival],
    options: { startingDice, pace, style: 'scramble', hands: false, twist },
  };
}

/** The rival whom a match of Dump & Dash is against, if it is one of the ladder's and on that rival's terms. */
export function rivalIn({ seats, options }: MatchSetup): Rival | undefined {
  if (seats.length !== 2 || seats[0].bot) return undefined;
  return LADDER.find(
    ({ id, pace, startingDice }) =>
      id === seats[1].bot && pace === options.pace && startingDice === options.startingDice,
  );
}

/** Undefined at the top of the ladder. */
export function nextRival({ beaten }: PlayerProgress): Rival | undefined {
  return LADDER.find(({ id }) => !beaten.includes(id));
}

export function withBeaten(own: PlayerProgress, { id, finish }: Rival): PlayerProgress {
  return own.beaten.includes(id)
    ? own
    : { ...own, beaten: [...own.beaten, id], finishes: [...own.finishes, finish] };
}

/** The twists of the rivals whom any of these players has beaten. */
export function earnedTwists(players: PlayerProgress[]): Twist[] {
  return LADDER.flatMap(({ id, twist }) =>
    twist && players.some(({ beaten }) => beaten.includes(id)) ? twist : [],
  );
}
