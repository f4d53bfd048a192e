import type { MatchSetup } from '../../../match/record';
import { newBot, type SeatSetup } from '../../../match/seat';

export const SPEED_ROUND = { startingDice: 13, pace: 'rising', hands: false } as const;

/** Only the last bot is as quick as a practised player, so that a newcomer is in the race. */
const BOTS = ['easy', 'easy', 'normal'];

export function withoutAids({ name, colour, finish, player }: SeatSetup): SeatSetup {
  return { name, colour, finish, player };
}

/** About a minute of Dump & Dash, at a pace that rises. `style` is `scramble` or `signal`. */
export function speedRound(person: SeatSetup, style: string): MatchSetup {
  const seats = [withoutAids(person)];
  for (const bot of BOTS) seats.push({ ...newBot(seats), bot });
  return { game: 'dump-and-dash', seats, options: { ...SPEED_ROUND, style } };
}

/** Whether a match of Dump & Dash has exactly Speed round's terms, however it was started. */
export function isSpeedRound({ seats: [person, ...bots], options }: MatchSetup): boolean {
  return (
    Object.entries(SPEED_ROUND).every(([key, value]) => options[key] === value) &&
    !(person.bot || person.headStartMs || person.oneKey) &&
    bots.map(({ bot }) => bot).join() === BOTS.join()
  );
}
