import type { OptionValues } from '../../../match/options';
import type { MatchSetup } from '../../../match/record';
import { newBot, type SeatSetup } from '../../../match/seat';
import { echoedPresses } from '../bots/echo';

export const SPEED_ROUND = { volleys: 20, startingDice: 30, pace: 'rising', hands: false } as const;

/** Only the last bot is as quick as a practised player, so that a newcomer is in the race. */
const BOTS = ['easy', 'easy', 'normal'];

export function withoutAids({ name, colour, finish, player }: SeatSetup): SeatSetup {
  return { name, colour, finish, player };
}

/** About a minute of Dump & Dash, at a pace that rises. `style` is `scramble` or `signal`. */
export function speedRound(person: SeatSetup, style: string, throws?: OptionValues): MatchSetup {
  const seats = [withoutAids(person)];
  for (const bot of BOTS) seats.push({ ...newBot(seats), bot });
  return { game: 'dump-and-dash', seats, options: { ...SPEED_ROUND, style, ...throws } };
}

/** Whether a match of Dump & Dash has exactly Speed round's terms. A friend's echo may have the last bot's seat. */
export function isSpeedRound({ seats: [person, ...rivals], options }: MatchSetup): boolean {
  return (
    Object.entries(SPEED_ROUND).every(([key, value]) => options[key] === value) &&
    !(person.bot || person.headStartMs || person.oneKey) &&
    rivals.map(({ bot }) => (echoedPresses(bot) ? BOTS.at(-1) : bot)).join() === BOTS.join()
  );
}
