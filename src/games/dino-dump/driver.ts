import type { Driver, Table } from '../../match/game';
import { explain, type Seat } from '../../match/rules';
import { check } from '../../match/schema';
import { drawSeed, seededRandom } from '../../physics/random';
import { think } from './bots/bots';
import { dinoDump } from './rules/dino-dump';
import { shuffledDeal } from './rules/opening';
import { seatsToMove } from './rules/plays';
import type { DinoMove, DinoOptions, DinoState, SeatMove } from './rules/types';
import { dinoMoveSchema } from './schemas';

/** About as long as each takes to watch. */
const PACED_MS = { move: 1100, deal: 3000, bigMove: 2200 };

interface Thought {
  state: DinoState;
  bot: string;
  seat: Seat;
  slices: Generator<void, SeatMove>;
}

/** Runs a game of cards: it deals, checks what people choose, and gives a bot one slice of thought a step. */
export function driveCards(table: Table<DinoState, DinoMove, DinoOptions>): Driver {
  let botsWaitUntil = -Infinity;
  let thought: Thought | undefined;

  const waitingOn = (): Seat[] => seatsToMove(table.state);
  const nextBot = (): Seat | undefined => waitingOn().find((seat) => table.botAt(seat));

  /** Gives the reason if the move is refused. */
  function hear(seat: Seat, given: unknown): string | undefined {
    if (table.botAt(seat)) return 'A bot is playing this seat.';
    const move = check(dinoMoveSchema, given);
    if (!move.ok) return move.message;
    if (move.value.type === 'deal') return 'Only the table deals.';
    if (move.value.seat !== seat) return 'You can move only for your own seat.';
    const refusal = table.offer(move.value);
    const names = table.seats.map(({ name }) => name);
    return refusal ? explain(refusal, names) : undefined;
  }

  function ponder(seat: Seat): void {
    const { state } = table;
    const bot = table.botAt(seat) ?? 'normal';
    if (thought?.state !== state || thought.seat !== seat || thought.bot !== bot) {
      // The table's own chance may be too slow for thousands of shuffles.
      const random = bot === 'hard' ? seededRandom(drawSeed(table.random)) : table.random;
      thought = { state, bot, seat, slices: think(bot, dinoDump.view(state, [seat]), seat, random) };
    }
    const slice = thought.slices.next();
    if (slice.done) table.play(slice.value);
  }

  function pauseAfter(before: DinoState): number {
    if (before.turn === null) return PACED_MS.deal;
    return before.pile.length > 0 && table.state.pile.length === 0 ? PACED_MS.bigMove : PACED_MS.move;
  }

  return {
    waitingOn,
    step(input, now) {
      const before = table.state;
      const bot = nextBot();
      if (before.turn === null && before.loser === null)
        table.play(shuffledDeal(table.seats.length, table.random));
      if (input.type === 'move') {
        const message = hear(input.seat, input.move);
        if (message) table.cue({ type: 'refused', seat: input.seat, message });
      } else if (bot !== undefined && now >= botsWaitUntil) ponder(bot);
      if (table.paced && table.state !== before) botsWaitUntil = now + pauseAfter(before);
      return nextBot() === undefined ? null : Math.max(now, botsWaitUntil);
    },
  };
}
