/** Reads a room as versions 1.0.0 and 1.1.0 saved it in Redis: one JSON value, with older names for its fields. */
import type { Lobby, Person } from '../room/lobby';
import type { SavedRoomState } from '../room/room-matches';

type OldPerson = Omit<Person, 'device'> & { version?: number; device?: 'table' | 'controller' };

interface OldRoom extends Pick<SavedRoomState, 'code' | 'openedAt'> {
  lobby: Omit<Lobby, 'seats' | 'people' | 'lapsed'> & {
    chairs: Lobby['seats'];
    people: OldPerson[];
    lapsed?: { person: OldPerson; seated: boolean }[];
  };
  sitting: SavedRoomState['match'];
  unsaved?: SavedRoomState['owed'];
}

function migratePerson({ version: _, device, ...person }: OldPerson): Person {
  return { ...person, ...(device && { device: device === 'table' ? '3d' : device }) };
}

export function migrateRoom({ code, openedAt, lobby: old, sitting, unsaved = [] }: OldRoom): SavedRoomState {
  const { chairs, people, lapsed = [], ...rest } = old;
  const lobby = {
    ...rest,
    seats: chairs,
    people: people.map(migratePerson),
    lapsed: lapsed.map(({ person, seated }) => ({ person: migratePerson(person), seated })),
  };
  return { code, openedAt, lobby, match: sitting, owed: unsaved };
}
