/** The profiles of the people who play in this browser. */
import * as z from 'zod/mini';
import { newPerson, type SeatSetup, seatSchema } from '../match/seat';
import { asSeen } from '../match/visible-name';
import { controlsSchema } from './settings';
import { type StoredFormat, type StoredValue, storedFormat } from './stored-value';

const playerSchema = z.extend(z.omit(seatSchema, { player: true, bot: true }), {
  id: z.string(),
  /** Absent until the player chooses their own. */
  keys: z.optional(controlsSchema),
  /** The warm-ups that the player has done or skipped. */
  warmUps: z.optional(z.array(z.string())),
  /** The ids of the cups that the player has won. */
  cupsWon: z.optional(z.array(z.string())),
  /** Matches and stickers from before there were profiles have only a name. Those with this one are this player's. */
  migratedName: z.optional(z.string()),
});

const schema = z.object({
  /** Oldest first. */
  all: z.array(playerSchema),
  /** They can be brought back, with all their progress. */
  deleted: z.optional(z.array(playerSchema)),
  /** The id of the player whom the title's quick starts seat. */
  main: z.nullable(z.string()),
  /** Whether every name in the saved matches has been given a profile. */
  migrated: z.boolean(),
});

export type Player = z.infer<typeof playerSchema>;
export type Players = z.infer<typeof schema>;
type Sitter = Pick<SeatSetup, 'name' | 'bot' | 'player'>;

export const PLAYERS: StoredFormat<Players> = storedFormat<Players>('players', schema, {
  all: [],
  main: null,
  migrated: false,
});

export const sameName = (a: string, b: string): boolean => asSeen(a) === asSeen(b);

export const botId = (name: string): string => `bot:${name}`;
/** Someone who played from another browser. */
export const guestId = (name: string): string => `guest:${name}`;
export const isGuest = (id: string): boolean => id.startsWith(guestId(''));

/** The player that a name stood for before there were profiles. */
export function idByName(name: string, all: readonly Player[]): string {
  return all.find((player) => player.migratedName === name)?.id ?? `name:${name}`;
}

/** The name by which a person with no profile is known. A second Sam in one match is "Sam 2". */
function migratedNameOf(seats: readonly Sitter[], index: number): string {
  const { name } = seats[index];
  const nth = seats.slice(0, index + 1).filter((seat) => seat.name === name && !seat.bot).length;
  return nth > 1 ? `${name} ${nth}` : name;
}

/** Gives every seat a `player`: a bot is known by its name, and so is a person from before there were profiles. */
export function identifySeats<Seat extends Sitter>(
  seats: readonly Seat[],
  all: readonly Player[],
): (Seat & { player: string })[] {
  const used = new Set<string>();
  return seats.map((seat, index) => {
    let player = seat.player ?? (seat.bot ? botId(seat.name) : idByName(migratedNameOf(seats, index), all));
    // Two bots, or two guests, may have one name.
    while (used.has(player)) player += '+';
    used.add(player);
    return { ...seat, player };
  });
}

export interface PlayerStore extends StoredValue<Players> {
  /** The player for a quick start. A newcomer gets a profile here, and is asked nothing. */
  main(): Player;
  add(from: SeatSetup): Player;
  update(id: string, part: Partial<Player>): void;
  setDeleted(id: string, isDeleted: boolean): void;
  /** Makes a profile for each person in these matches who is known only by a name. */
  migrate(matches: readonly (readonly SeatSetup[])[]): void;
}

export function mainOf<Profile extends Player>(
  all: readonly Profile[],
  main: string | null,
): Profile | undefined {
  return all.find(({ id }) => id === main) ?? all[0];
}

export function createPlayerStore(stored: StoredValue<Players>, newId: () => string): PlayerStore {
  const { store, change } = stored;
  const isMigrated = (name: string): boolean =>
    store.getState().all.some((each) => each.migratedName === name);

  function add({ name, colour, finish, headStartMs, oneKey }: SeatSetup): Player {
    stored.reload();
    const migratedName = isMigrated(name) ? undefined : name;
    const player = { id: newId(), name, colour, finish, headStartMs, oneKey, migratedName };
    change(({ all }) => ({ all: [...all, player] }));
    return player;
  }

  function migrate(matches: readonly (readonly SeatSetup[])[]): void {
    stored.reload();
    if (store.getState().migrated) return;
    for (const seats of matches) {
      for (const [index, seat] of seats.entries()) {
        const name = migratedNameOf(seats, index);
        if (!seat.bot && !seat.player && !isMigrated(name)) add({ ...seat, name });
      }
    }
  }

  return {
    ...stored,
    add,
    migrate,
    main() {
      stored.reload();
      const { all, main } = store.getState();
      return mainOf(all, main) ?? add(newPerson([]));
    },
    setDeleted: (id, isDeleted) =>
      change(({ all, deleted = [] }) => {
        const moved = [...all, ...deleted].filter((player) => player.id === id);
        const without = (list: Player[]): Player[] => list.filter((player) => player.id !== id);
        return isDeleted
          ? { all: without(all), deleted: [...without(deleted), ...moved] }
          : { all: [...without(all), ...moved], deleted: without(deleted) };
      }),
    update: (id, part) =>
      change(({ all }) => ({
        all: all.map((player) => (player.id === id ? { ...player, ...part } : player)),
      })),
  };
}
