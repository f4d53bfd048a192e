/** What follows from a room's lobby and from who is present: its host, its big screen, and what pages are told. */
import type { PersonView, RoomView } from '../../net/server-messages';
import type { ServerDeps } from '../deps';
import { findPerson, isSeated, type Lobby, ownerOf, type Person } from './lobby';
import type { Roster } from './roster';

/** The earliest to arrive, of those with a page that has not been disconnected for long. */
export function hostOf({ people }: Lobby, roster: Roster, { clock, limits }: ServerDeps): Person | undefined {
  const owners = people.filter(({ sharesWith }) => sharesWith === undefined);
  return owners.find(({ id }) => roster.msAway(id, clock.now()) < limits.takeoverMs) ?? owners[0];
}

/** Whoever asked to be, or else the first to arrive with the 3D page. A reload doesn't pass it on. */
export function bigScreenOf(lobby: Lobby): Person | undefined {
  return [findPerson(lobby, lobby.bigScreen), ...lobby.people].find((person) => person?.device === '3d');
}

/** People at one keyboard are ready, and away, together. */
function describePerson(lobby: Lobby, roster: Roster, person: Person): PersonView {
  const { id, name, askedName, finish, headStartMs, oneKey, sharesWith, claims, wins = 0 } = person;
  const { readySince, device } = findPerson(lobby, ownerOf(person)) ?? person;
  const optional = { askedName, finish, headStartMs, oneKey, sharesWith, claims, device };
  return {
    id,
    name,
    wins,
    ready: readySince !== null,
    away: !roster.pageOf(id),
    ...Object.fromEntries(Object.entries(optional).filter(([, value]) => value !== undefined)),
  };
}

export function describeRoom(
  lobby: Lobby,
  roster: Roster,
  deps: ServerDeps,
): Omit<RoomView, 'code' | 'players'> {
  const { game, options, seats, people, botWins = {}, locked = false, removed = [] } = lobby;
  return {
    host: hostOf(lobby, roster, deps)?.id ?? 0,
    game,
    options,
    // The room may change them again before this is sent.
    seats: seats.map((seat) => ({ ...seat })),
    people: people.map((person) => describePerson(lobby, roster, person)),
    botWins,
    locked,
    removed: removed.map(({ id, name }) => ({ id, name })),
    bigScreen: bigScreenOf(lobby)?.id ?? null,
    cup: lobby.cup ?? null,
  };
}

/**
 * Whether the next match should start by itself. A host who is only watching doesn't hold up a rematch,
 * but starts any other match, as more people may be on their way.
 */
export function isEveryoneReady(lobby: Lobby, { people, host }: RoomView): boolean {
  const players = people.filter(({ id, away }) => isSeated(lobby, id) && (!away || id === host));
  const hostPlays = players.some(({ id, sharesWith = id }) => sharesWith === host);
  return players.length > 0 && players.every(({ ready }) => ready) && (hostPlays || lobby.isRematch === true);
}
