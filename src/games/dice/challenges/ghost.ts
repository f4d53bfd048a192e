/** A bot that plays with a person's own recent times. */

import type { MatchSetup } from '../../../match/record';
import { freeColour, type SeatSetup, STAND_IN_NAMES } from '../../../match/seat';
import { accuracyOf, groupOf } from './bests';
import type { PlayerProgress } from './progress';
import { SPEED_ROUND, withoutAids } from './speed-round';

const RECENT_PLAYS = 40;
const RECENT_ROUNDS = 3;
const MIN_PLAYS = 5;
const GHOST = 'ghost:';

export function withRecentTimes(own: PlayerProgress, timesMs: readonly number[]): PlayerProgress {
  return { ...own, recentMs: [...own.recentMs, ...timesMs].slice(-RECENT_PLAYS) };
}

export function hasGhost({ recentMs }: PlayerProgress): boolean {
  return recentMs.length >= MIN_PLAYS;
}

/** The times are in the bot's name, so that the record holds all that is needed to continue the match. */
export function ghostMatch(person: SeatSetup, { recentMs, rounds }: PlayerProgress): MatchSetup {
  const accuracy =
    accuracyOf(rounds.filter((round) => groupOf(round) === 'scramble').slice(-RECENT_ROUNDS)) ?? 1;
  const bot = GHOST + [Math.round(100 * (1 - accuracy)), ...recentMs].join(':');
  const colour = person.colour === 'white' ? freeColour([]) : 'white';
  return {
    game: 'dump-and-dash',
    seats: [withoutAids(person), { name: STAND_IN_NAMES.ghost, colour, finish: 'glow', bot }],
    options: { ...SPEED_ROUND, style: 'scramble' },
  };
}

/** The ghost's times, if a match of Dump & Dash is against one. */
export function ghostTimesIn({ seats }: MatchSetup): number[] | undefined {
  const bot = seats.length === 2 && !seats[0].bot ? seats[1].bot : undefined;
  return bot?.startsWith(GHOST) ? bot.split(':').slice(2).map(Number) : undefined;
}
