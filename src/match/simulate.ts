import { seededRandom } from '../physics/random';
import type { GameLogic } from './game';
import { createHost, runUntilBlocked } from './host';
import type { OptionValues } from './options';
import { type MatchRecord, newRecord } from './record';
import { newPerson, type SeatSetup } from './seat';

export interface Simulation {
  game: string;
  bots: string[];
  games: number;
  seed: number;
  options?: OptionValues;
  physics?: boolean;
  /** Whether to list the first seat's score in each game. */
  listsScores?: boolean;
}

export interface SimulationResult {
  games: number;
  wins: number[];
  penalties: number[];
  unfinished: number;
  scores?: number[];
}

/** Plays bots against each other through the real host, on a virtual clock. */
export function simulate(
  logic: GameLogic,
  { game, bots, games, seed, options = {}, physics, listsScores }: Simulation,
  onGame?: (record: MatchRecord, index: number) => void,
): SimulationResult {
  const seats: SeatSetup[] = [];
  for (const bot of bots) seats.push({ ...newPerson(seats), bot });
  const hostOptions = { random: seededRandom(seed), skipsPhysics: !physics };
  const scores: number[] = [];
  const result = { games, wins: bots.map(() => 0), penalties: bots.map(() => 0), unfinished: 0 };

  for (let index = 0; index < games; index++) {
    const host = createHost(logic, newRecord({ game, seats, options }), hostOptions);
    runUntilBlocked(host, 0);
    const { outcome, record } = host;
    if (!outcome) result.unfinished += 1;
    else for (const seat of outcome.winners) result.wins[seat] += 1 / outcome.winners.length;
    logic.samples?.(record.moves, seats.length).forEach(({ penalties = [] }, seat) => {
      result.penalties[seat] += penalties.length;
    });
    if (listsScores) scores.push(logic.points?.(host.state)[0] ?? 0);
    onGame?.(record, index);
  }
  return listsScores ? { ...result, scores } : result;
}
