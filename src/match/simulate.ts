import type { GameId } from '../games/definitions';
import { generatorThrower, physicsThrower } from '../games/dice/driver/thrower';
import { seededRandom } from '../physics/random';
import { COLOUR_IDS, COLOURS } from './colours';
import type { Kit } from './game';
import { createHost, runOut } from './host';
import { type MatchRecord, newRecord } from './record';

export interface Simulation {
  game: GameId;
  bots: string[];
  games: number;
  seed: number;
  options?: Record<string, unknown>;
  physics?: boolean;
}

export interface Tally {
  games: number;
  wins: number[];
  penalties: number[];
  unfinished: number;
}

/** Plays bots against each other through the real host, on a virtual clock. */
export function simulate(
  kit: Kit,
  { game, bots, games, seed, options = {}, physics }: Simulation,
  onGame?: (record: MatchRecord, index: number) => void,
): Tally {
  const seats = bots.map((bot, seat) => ({
    name: COLOURS[COLOUR_IDS[seat]].name,
    colour: COLOUR_IDS[seat],
    bot,
  }));
  const conditions = { random: seededRandom(seed), thrower: physics ? physicsThrower : generatorThrower };
  const tally: Tally = { games, wins: bots.map(() => 0), penalties: bots.map(() => 0), unfinished: 0 };
  for (let index = 0; index < games; index++) {
    const host = createHost(kit, newRecord({ game, seats, options }), conditions);
    runOut(host, 0);
    const { outcome, record } = host;
    if (!outcome) tally.unfinished += 1;
    else for (const seat of outcome.winners) tally.wins[seat] += 1 / outcome.winners.length;
    for (const move of record.moves) {
      if (move.type === 'caught' && 'seat' in move) tally.penalties[Number(move.seat)] += 1;
    }
    onGame?.(record, index);
  }
  return tally;
}
