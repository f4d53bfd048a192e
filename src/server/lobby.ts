/** Who belongs to a room, and how its next match is set up. It is plain data, so that it can be saved. */
import { defaultOptions, type OptionSpec, type OptionValues } from '../match/options';
import type { MatchSetup } from '../match/record';
import { refuse } from '../match/rules';
import { newBot } from '../match/seat';
import type { RoomMessage } from '../net/client-messages';
import { type LobbySeat, type PersonId, toLobbySeat, toSeatSetup } from '../net/lobby-seat';
import type { LoadedGames } from './deps';
import { type MessageResult, OK } from './results';

export interface Person {
  id: PersonId;
  name: string;
  tokenHash: string;
  readySince: number | null;
  /** The wire version of their page. A room that was saved by version 1 has none. */
  version?: number;
}

export interface Lobby {
  game: string;
  options: OptionValues;
  /** The seats of the next match. */
  chairs: LobbySeat[];
  /** In order of arrival. */
  people: Person[];
  lastId: PersonId;
}

type SetupMessage = RoomMessage & { type: 'choose' | 'add-chair' | 'remove-chair' | 'set-bot' };

function addSeat({ chairs }: Lobby): LobbySeat {
  const seat = toLobbySeat(newBot(chairs.map((each) => toSeatSetup(each))));
  chairs.push(seat);
  return seat;
}

/** Never removes a seat that a person is in. */
function resize(lobby: Lobby, size: number): void {
  while (lobby.chairs.length < size) addSeat(lobby);
  for (let index = lobby.chairs.length - 1; index >= 0 && lobby.chairs.length > size; index--) {
    if (lobby.chairs[index].person === null) lobby.chairs.splice(index, 1);
  }
}

export function newLobby(games: LoadedGames): Lobby {
  const [[game, { options, seats }]] = Object.entries(games);
  const lobby: Lobby = { game, options: defaultOptions(options), chairs: [], people: [], lastId: 0 };
  resize(lobby, seats.default);
  return lobby;
}

export function isSeated({ chairs }: Lobby, id: PersonId): boolean {
  return chairs.some((seat) => seat.person === id);
}

export function sit(lobby: Lobby, games: LoadedGames, { id }: Person): MessageResult {
  if (isSeated(lobby, id)) return OK;
  const canGrow = lobby.chairs.length < games[lobby.game].seats.max;
  const seat = lobby.chairs.find(({ person }) => person === null) ?? (canGrow ? addSeat(lobby) : null);
  if (!seat) return refuse({ code: 'seats-full' });
  seat.person = id;
  return OK;
}

export function stand(lobby: Lobby, person: Person): MessageResult {
  person.readySince = null;
  for (const seat of lobby.chairs) if (seat.person === person.id) seat.person = null;
  return OK;
}

/** The newcomer gets a seat if there is one, and otherwise watches. */
export function addPerson(lobby: Lobby, games: LoadedGames, name: string, tokenHash: string): Person {
  const person = { id: ++lobby.lastId, name, tokenHash, readySince: null };
  lobby.people.push(person);
  sit(lobby, games, person);
  return person;
}

export function removePerson(lobby: Lobby, person: Person): void {
  stand(lobby, person);
  lobby.people = lobby.people.filter((other) => other !== person);
}

export function setReady(lobby: Lobby, person: Person, ready: boolean, now: number): MessageResult {
  if (!isSeated(lobby, person.id)) return refuse({ code: 'not-seated' });
  person.readySince = ready ? (person.readySince ?? now) : null;
  return OK;
}

export function unreadyAll(lobby: Lobby): void {
  for (const person of lobby.people) person.readySince = null;
}

function isAllowed(spec: OptionSpec, value: unknown): boolean {
  if (spec.kind === 'switch') return typeof value === 'boolean';
  if (spec.kind === 'choice') return spec.choices.some((choice) => choice === value);
  return Number.isInteger(value) && Number(value) >= spec.min && Number(value) <= spec.max;
}

/** Only the options that the menus offer are taken, so the host can't set others, such as who goes first. */
function chooseGame(lobby: Lobby, games: LoadedGames, game: string, wanted: OptionValues): MessageResult {
  if (!Object.hasOwn(games, game)) return refuse({ code: 'unknown-game', game });
  const options: OptionValues = {};
  for (const spec of games[game].options) {
    const value = wanted[spec.key] ?? spec.default;
    if (!isAllowed(spec, value)) return { ok: false, code: 'bad-option', spec, value };
    options[spec.key] = value;
  }
  if (game !== lobby.game) resize(lobby, games[game].seats.default);
  Object.assign(lobby, { game, options });
  unreadyAll(lobby);
  return OK;
}

/** Changes the game, its options or its seats. The caller checks that the sender is the host. */
export function changeSetup(lobby: Lobby, games: LoadedGames, message: SetupMessage): MessageResult {
  const { title, seats } = games[lobby.game];
  if (message.type === 'choose') return chooseGame(lobby, games, message.game, message.options);
  if (message.type === 'add-chair') {
    if (lobby.chairs.length >= seats.max) return refuse({ code: 'too-many-seats', title, limit: seats.max });
    addSeat(lobby);
    return OK;
  }
  const seat = lobby.chairs[message.chair];
  if (seat?.person !== null) return refuse({ code: 'not-a-bot', seat: message.chair });
  if (message.type === 'set-bot') seat.bot = message.bot;
  else if (lobby.chairs.length <= seats.min)
    return refuse({ code: 'too-few-seats', title, limit: seats.min });
  else lobby.chairs.splice(message.chair, 1);
  return OK;
}

export function setupOf({ game, options, chairs, people }: Lobby, games: LoadedGames): MatchSetup {
  const seats = chairs.map((seat) => toSeatSetup(seat, people.find(({ id }) => id === seat.person)?.name));
  // A room that was saved before an option existed doesn't have it.
  return { game, seats, options: { ...defaultOptions(games[game].options), ...options } };
}
