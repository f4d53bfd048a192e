import type { Kit } from '../match/game';
import { type OptionSpec, PACE, STARTING_DICE } from '../match/options';
import * as diceKits from './dice/logic';

export interface GameInfo {
  title: string;
  /** Which table it is played on. */
  table: 'dice' | 'dino';
  realTime: boolean;
  seats: { min: number; max: number; usual: number };
  options: OptionSpec[];
  /** About how long a game takes to play, fitted to simulated games. */
  seconds(seats: number, options: Record<string, unknown>): number;
  load(): Promise<Kit>;
}

const SECONDS_A_TURN = 2;
const OPENING_SECONDS = 6;
const MORE_SECONDS_A_VOLLEY: Record<string, number> = { relaxed: 0.9, frantic: -0.25 };

/** The more dice there are, the more come back in won sets and are thrown again, up to `most` times each. */
function throwsEach(seats: number, options: Record<string, unknown>, most: number): number {
  const dice = Number(options.startingDice ?? STARTING_DICE.usual);
  return dice * Math.min(most, 0.92 + 0.0055 * seats * dice);
}

function turnGame(mostThrows: number): Omit<GameInfo, 'title' | 'load'> {
  return {
    table: 'dice',
    realTime: false,
    seats: { min: 2, max: 6, usual: 2 },
    options: [STARTING_DICE],
    seconds: (seats, options) =>
      OPENING_SECONDS + seats * throwsEach(seats, options, mostThrows) * SECONDS_A_TURN,
  };
}

function volleyGame(mostThrows: number, secondsAVolley: number): Omit<GameInfo, 'title' | 'load'> {
  return {
    table: 'dice',
    realTime: true,
    seats: { min: 2, max: 6, usual: 4 },
    options: [STARTING_DICE, PACE],
    seconds: (seats, options) =>
      OPENING_SECONDS +
      throwsEach(seats, options, mostThrows) *
        (secondsAVolley + (MORE_SECONDS_A_VOLLEY[String(options.pace)] ?? 0)),
  };
}

const TABLE = {
  classic: { title: 'Classic', ...turnGame(1.65), load: async () => diceKits.classicKit },
  'tidy-trash': { title: 'Tidy Trash', ...turnGame(1.1), load: async () => diceKits.tidyTrashKit },
  'bin-battle': {
    title: 'Bin Battle',
    ...turnGame(1.8),
    seats: { min: 6, max: 6, usual: 6 },
    load: async () => diceKits.binBattleKit,
  },
  'dump-and-dash': {
    title: 'Dump & Dash',
    ...volleyGame(1.7, 3.25),
    load: async () => diceKits.dumpAndDashKit,
  },
  'waste-war': {
    title: 'Waste War',
    ...volleyGame(1.2, 2.5),
    load: async () => diceKits.wasteWarKit,
  },
  'dino-dump': {
    title: 'Dino Dump',
    table: 'dino',
    realTime: false,
    seats: { min: 2, max: 6, usual: 3 },
    options: [
      { key: 'runs', label: 'Runs', hint: 'Advanced: 3-4-5 in one colour', kind: 'switch', usual: false },
      {
        key: 'swapping',
        label: 'Swap first',
        hint: 'House rule: hand for face-up',
        kind: 'switch',
        usual: false,
      },
      {
        key: 'freePickUp',
        label: 'Pick up by choice',
        hint: 'House rule: even if you can play',
        kind: 'switch',
        usual: false,
      },
    ],
    seconds: (seats) => 210 + 15 * seats,
    load: async () => (await import('./dino-dump/logic')).dinoDumpKit,
  },
} satisfies Record<string, GameInfo>;

export type GameId = keyof typeof TABLE;

export const GAMES: Record<GameId, GameInfo> = TABLE;

export const GAME_IDS = Object.keys(GAMES) as GameId[];

export function isGameId(value: unknown): value is GameId {
  return GAME_IDS.includes(value as GameId);
}

export function usualOptions(game: GameId): Record<string, unknown> {
  return Object.fromEntries(GAMES[game].options.map((option) => [option.key, option.usual]));
}
