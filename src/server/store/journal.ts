/** The lines of a room's log. The first is the whole room, and each later one has only what changed. */
import type { SavedMatch } from '../match/online-match';
import type { SavedRoomState } from '../room/room-matches';
import { migrateRoom } from './migrate';

/** A change to its shape needs a new `VERSION`, a step in `migrate.ts`, and a sample in `tests/samples`. */
export interface SavedRoom extends SavedRoomState {
  /** The IP address that opened the room. */
  address: string;
}

const VERSION = 4;
/** A log is written afresh once this much has been added to it, so that no room can fill the disk. */
const MAX_APPENDED_LENGTH = 1024 * 1024;

/** The room without its moves, or the matches that it owes. Each part is small, so it is written whole. */
function partsOf({ lobby, match, owed = [] }: SavedRoom) {
  return {
    lobby,
    match: match && { ...match, record: { ...match.record, moves: [] } },
    owedTo: owed.map(({ owedTo }) => owedTo),
  };
}

type Change = Partial<ReturnType<typeof partsOf>> & { moves?: SavedMatch['record']['moves'] };

export type Entry = { kind: 'replace' | 'append'; line: string };

/** Remembers what the log holds, so that it can give the next line. */
export class Journal {
  /** Which matches the first line has. Null if the log must be replaced. */
  private matches: string | null = null;
  private parts = new Map<string, string | undefined>();
  private moves = 0;
  private appended = 0;

  /** Call it when the log may not hold every line that was given. */
  forget(): void {
    this.matches = null;
  }

  /** Null if nothing has changed. */
  next(room: SavedRoom): Entry | null {
    const change: Change = {};
    for (const [name, part] of Object.entries(partsOf(room))) {
      const json = JSON.stringify(part);
      if (json !== this.parts.get(name)) Object.assign(change, { [name]: part });
      this.parts.set(name, json);
    }
    const moves = room.match?.record.moves ?? [];
    if (moves.length > this.moves) change.moves = moves.slice(this.moves);
    this.moves = moves.length;

    const matches = `${room.match?.number} ${room.owed?.map(({ match }) => match)}`;
    if (matches !== this.matches || this.appended > MAX_APPENDED_LENGTH) {
      this.matches = matches;
      this.appended = 0;
      return { kind: 'replace', line: JSON.stringify({ version: VERSION, ...room }) };
    }
    if (Object.keys(change).length === 0) return null;
    const line = JSON.stringify(change);
    this.appended += line.length;
    return { kind: 'append', line };
  }
}

function apply(room: SavedRoom, { lobby, match, owedTo, moves = [] }: Change): void {
  if (lobby) room.lobby = lobby;
  if (match) room.match = { ...match, record: { ...match.record, moves: room.match?.record.moves ?? [] } };
  if (owedTo) room.owed = room.owed?.map((owed, index) => ({ ...owed, owedTo: owedTo[index] }));
  room.match?.record.moves.push(...moves);
}

/** Throws if the log is damaged, or is from a newer version. */
export function readJournal([first, ...changes]: string[]): SavedRoom {
  const { version, ...saved } = JSON.parse(first);
  if (version === undefined) return { address: saved.address, ...migrateRoom(saved.party) };
  if (version !== VERSION) throw new Error('it was saved by a newer version of the game');
  for (const line of changes) apply(saved, JSON.parse(line));
  return saved;
}
