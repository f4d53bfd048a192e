import type { Driver, DriverContext } from '../../match/driver';
import { refuse, type Seat } from '../../match/rules';
import { drawSeed, seededRandom } from '../../physics/random';
import { chooseMove } from './bots/bots';
import { shuffledDeal } from './rules/opening';
import { seatsToMove } from './rules/plays';
import { dinoRules } from './rules/rules';
import type { DinoState, SeatMove } from './rules/types';
import type { DinoTypes } from './types';

/** How long paced bots wait after each kind of move: about as long as it takes to watch. */
const PACED_MS = { move: 1100, deal: 3000, pileCleared: 2200 };

/** A bot's unfinished search for a move. It is valid only for this state, bot and seat. */
interface BotSearch {
  state: DinoState;
  bot: string;
  seat: Seat;
  slices: Generator<void, SeatMove>;
}

/** Deals, checks people's moves, and runs one slice of a bot's search in each step. */
export function createDinoDriver(context: DriverContext<DinoTypes>): Driver<DinoTypes> {
  let botsWaitUntil = -Infinity;
  let search: BotSearch | undefined;

  const waitingOn = (): Seat[] => seatsToMove(context.state);
  const nextBot = (): Seat | undefined => waitingOn().find((seat) => context.botAt(seat));

  function tryInput({ seat, move }: DinoTypes['input']): DinoTypes['refusal'] | null {
    if (context.botAt(seat)) return refuse({ code: 'bot-has-seat' });
    if (move.type === 'deal') return refuse({ code: 'player-dealt' });
    if (move.seat !== seat) return refuse({ code: 'not-your-seat' });
    return context.tryMove(move);
  }

  function stepBot(seat: Seat): void {
    const { state } = context;
    const bot = context.botAt(seat) ?? 'normal';
    if (search?.state !== state || search.seat !== seat || search.bot !== bot) {
      // A server's secure random source is too slow for the hard bot's thousands of shuffles.
      const random = bot === 'hard' ? seededRandom(drawSeed(context.random)) : context.random;
      search = { state, bot, seat, slices: chooseMove(bot, dinoRules.view(state, [seat]), seat, random) };
    }
    const slice = search.slices.next();
    if (slice.done) context.makeMove(slice.value);
  }

  function pauseAfter(before: DinoState): number {
    if (before.turn === null) return PACED_MS.deal;
    return before.pile.length > 0 && context.state.pile.length === 0 ? PACED_MS.pileCleared : PACED_MS.move;
  }

  return {
    waitingOn,
    step(input, now) {
      const before = context.state;
      const bot = nextBot();
      if (before.turn === null && before.loser === null) {
        context.makeMove(shuffledDeal(context.seats.length, context.random));
      }
      if (input.type === 'move') {
        const refusal = tryInput(input);
        if (refusal) context.reject(input.seat, refusal);
      } else if (bot !== undefined && now >= botsWaitUntil) stepBot(bot);
      if (context.pacesBots && context.state !== before) botsWaitUntil = now + pauseAfter(before);
      return nextBot() === undefined ? null : Math.max(now, botsWaitUntil);
    },
  };
}
