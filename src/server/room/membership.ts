/** Who may come into a room, and how people go out of it or change device. */

import { screenNameOf } from '../../match/derived-names';
import { type Refusal, refuse } from '../../match/rules';
import { asSeen } from '../../match/visible-name';
import type { JoinRequest } from '../../net/client-messages';
import type { PersonId } from '../../net/lobby-seat';
import type { CloseReason } from '../../net/reasons';
import type { ServerDeps } from '../deps';
import { dropExtraSeats, findPerson, isSeated, type Lobby, type Person, peopleAt, sit, stand } from './lobby';
import { type MessageResult, OK } from './results';
import { hashToken, randomToken } from './tokens';

/** How many lapsed people, and how many removed ones, a room remembers. */
const MAX_REMEMBERED = 50;

interface Admission {
  request: JoinRequest;
  isConnected(id: PersonId): boolean;
  /** A newcomer then watches, and is not given a seat in the next match until they ask, except in a cup. */
  matchInPlay: boolean;
}

/** A second Ben is "Ben 2". The name that he asked for tells his page which of its players he is. */
function distinctName({ people }: Lobby, wanted: string): Pick<Person, 'name' | 'askedName'> {
  const isTaken = (name: string): boolean => people.some((other) => asSeen(other.name) === asSeen(name));
  let name = wanted;
  for (let count = 2; isTaken(name); count++) name = `${wanted} ${count}`;
  return name === wanted ? { name } : { name, askedName: wanted };
}

function addPerson(lobby: Lobby, fields: Omit<Person, 'id' | 'readySince'>): Person {
  const person = { ...fields, ...distinctName(lobby, fields.name), id: ++lobby.lastId, readySince: null };
  lobby.people.push(person);
  return person;
}

/** Brings back a lapsed person and those at their keyboard, to seats if they had them and there are any. */
function restore(lobby: Lobby, { games, limits }: ServerDeps, owner: Person): void {
  const { lapsed = [] } = lobby;
  const group = lapsed.filter(({ person }) => person === owner || person.sharesWith === owner.id);
  lobby.lapsed = lapsed.filter((entry) => !group.includes(entry));
  for (const { person, seated } of group.slice(0, limits.peoplePerRoom - lobby.people.length)) {
    Object.assign(person, distinctName(lobby, person.askedName ?? person.name));
    lobby.people.push(person);
    if (seated) sit(lobby, games, person);
  }
}

/** Finds or adds the person for a page that asks to join. */
export function admit(
  lobby: Lobby,
  deps: ServerDeps,
  { request, isConnected, matchInPlay }: Admission,
): { ok: true; person: Person; token: string } | Refusal<CloseReason> {
  const { name, token = '', takeOver, browser, device, preferences } = request;
  const { people, lapsed = [], removed = [] } = lobby;
  const { limits, games, random } = deps;
  const tokenHash = hashToken(token);
  const page = { device, browserHash: browser && hashToken(browser) };

  const known = people.find((person) => person.tokenHash === tokenHash);
  if (known && (takeOver || !isConnected(known.id))) {
    return { ok: true, person: Object.assign(known, page), token };
  }
  if (people.length >= limits.peoplePerRoom)
    return refuse({ code: 'room-full', limit: limits.peoplePerRoom });
  const former = lapsed.find(({ person }) => person.tokenHash === tokenHash)?.person;
  if (former) {
    restore(lobby, deps, former);
    return { ok: true, person: Object.assign(former, page), token };
  }
  if (
    removed.some((each) => each.tokenHash === tokenHash || (browser && each.browserHash === page.browserHash))
  ) {
    return refuse({ code: 'was-dismissed' });
  }
  if (lobby.locked) return refuse({ code: 'room-locked' });

  const newToken = randomToken(random);
  const person = addPerson(lobby, { ...preferences, ...page, name, tokenHash: hashToken(newToken) });
  if (!matchInPlay || lobby.cup) sit(lobby, games, person);
  return { ok: true, person, token: newToken };
}

/** Seats one more person at the owner's keyboard. */
export function addPlayer(
  lobby: Lobby,
  { games, limits }: ServerDeps,
  owner: Person,
  name: string,
): MessageResult {
  if (lobby.people.length >= limits.peoplePerRoom) {
    return refuse({ code: 'room-full', limit: limits.peoplePerRoom });
  }
  const person = addPerson(lobby, { name, tokenHash: '', sharesWith: owner.id });
  const seated = sit(lobby, games, person);
  if (!seated.ok) removePerson(lobby, person);
  return seated;
}

/** Those at the person's keyboard go with them. */
export function removePerson(lobby: Lobby, person: Person): void {
  const going = [person, ...peopleAt(lobby, person.id)];
  for (const each of going) stand(lobby, each);
  lobby.people = lobby.people.filter((other) => !going.includes(other));
  for (const other of lobby.people) if (!findPerson(lobby, other.claims)) other.claims = undefined;
}

/** Frees the seats of a page that has been away too long. */
export function lapse(lobby: Lobby, owner: Person): void {
  const group = peopleAt(lobby, owner.id).map((person) => ({ person, seated: isSeated(lobby, person.id) }));
  lobby.lapsed = [...(lobby.lapsed ?? []), ...group].slice(-MAX_REMEMBERED);
  owner.claims = undefined;
  removePerson(lobby, owner);
}

export function keepOut(lobby: Lobby, { id, name, tokenHash, browserHash }: Person): void {
  lobby.removed = [...(lobby.removed ?? []), { id, name, tokenHash, browserHash }].slice(-MAX_REMEMBERED);
}

export function readmit(lobby: Lobby, id: PersonId): MessageResult {
  lobby.removed = lobby.removed?.filter((each) => each.id !== id);
  return OK;
}

/** Gives the page that a person is leaving a place of its own. It has no seat, but keeps their turn to be host. */
export function leaveScreenBehind(lobby: Lobby, owner: Person, token: string): Person {
  const { name, device, browserHash } = owner;
  const screen = addPerson(lobby, {
    name: screenNameOf(name),
    device,
    browserHash,
    tokenHash: hashToken(token),
  });
  lobby.people.pop();
  lobby.people.splice(lobby.people.indexOf(owner), 0, screen);
  for (const person of lobby.people) if (person.sharesWith === owner.id) person.sharesWith = screen.id;
  if (lobby.bigScreen === owner.id) lobby.bigScreen = screen.id;
  return screen;
}

/** The claimant's page becomes that of `place`, under a new token, so that the old page's no longer works. */
export function movePlace(lobby: Lobby, claimant: Person, place: Person, token: string): void {
  const { device, browserHash } = claimant;
  // Once the place has a page of its own, it is not removed along with a keyboard that it shared.
  Object.assign(place, { device, browserHash, tokenHash: hashToken(token), sharesWith: undefined });
  removePerson(lobby, claimant);
  dropExtraSeats(lobby);
}
