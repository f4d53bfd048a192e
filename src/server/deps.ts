import type { Clock } from '../match/clock';
import type { GameCatalogue, GameDefinition, GameLogic } from '../match/game';
import type { Limits } from '../net/limits';
import type { Random } from '../physics/random';

/** Every game by its id, with its logic loaded. A new room starts with the first. */
export type LoadedGames = Readonly<Record<string, GameDefinition & { logic: GameLogic }>>;

/** What a room needs from outside. Tests pass their own. */
export interface ServerDeps {
  /** Its time must mean the same in every process, as a room may move between them. */
  clock: Pick<Clock, 'now' | 'after'>;
  /** Every message that reached the machine before the returned time has been read. */
  inputWatermark(): number;
  /** Whether the event loop is falling behind. */
  isOverloaded(): boolean;
  random: Random;
  games: LoadedGames;
  /** Passed to each match's host, for quick tests. */
  skipsPhysics?: boolean;
  limits: Limits;
  /** Tells whoever runs the server. */
  log(line: string): void;
}

/** A mistake in the server's set-up, with a message for the person who started it. */
export class CannotStart extends Error {}

export async function loadGames(catalogue: GameCatalogue): Promise<LoadedGames> {
  const entries = Object.entries(catalogue).map(
    async ([id, game]) => [id, { ...game, logic: await game.load() }] as const,
  );
  return Object.fromEntries(await Promise.all(entries));
}

export function sleep(clock: ServerDeps['clock'], ms: number): Promise<void> {
  return new Promise((resolve) => clock.after(ms, resolve));
}
