/** Who belongs to a room, and how its next match is set up. It is plain data, so that it can be saved. */
import type { Cup } from '../../cup/schema';
import type { ColourId } from '../../match/colours';
import { CUP } from '../../match/cup-terms';
import { defaultOptions, type OptionSpec, type OptionValues } from '../../match/options';
import type { MatchSetup } from '../../match/record';
import { refuse } from '../../match/rules';
import { newBot } from '../../match/seat';
import type { Device, Preferences, RoomMessage } from '../../net/client-messages';
import { type LobbySeat, type PersonId, toLobbySeat, toSeatSetup } from '../../net/lobby-seat';
import type { LoadedGames } from '../deps';
import { type MessageResult, OK } from './results';

export interface Person extends Preferences {
  id: PersonId;
  name: string;
  /** Set if that name was taken, so that `name` has a number. */
  askedName?: string;
  /** Empty for someone who has no page of their own. */
  tokenHash: string;
  browserHash?: string;
  readySince: number | null;
  device?: Device;
  /** The person at whose keyboard they play. */
  sharesWith?: PersonId;
  /** The person whose place they have asked the host for. */
  claims?: PersonId;
  wins?: number;
}

/** The optional fields are missing from rooms that earlier versions saved. */
export interface Lobby {
  game: string;
  options: OptionValues;
  /** The seats of the next match. */
  seats: LobbySeat[];
  /** How many seats the host chose. There are more if more people sat down. */
  chosenSeats?: number;
  /** In order of arrival. */
  people: Person[];
  lastId: PersonId;
  /** People who were away too long to keep a seat. Their token brings them back, with their score. */
  lapsed?: { person: Person; seated: boolean }[];
  removed?: Pick<Person, 'id' | 'name' | 'tokenHash' | 'browserHash'>[];
  locked?: boolean;
  /** Who asked to be the big screen. */
  bigScreen?: PersonId;
  /** Whether the game and its options are those of the last match. */
  isRematch?: boolean;
  /** By the bot's name. */
  botWins?: Record<string, number>;
  /** It stays, on its podium, until the host ends it or starts another. */
  cup?: Cup;
}

type SetupMessage = RoomMessage & { type: 'choose' | 'add-seat' | 'remove-seat' | 'set-bot' };

function addSeat({ seats }: Lobby): LobbySeat {
  const seat = toLobbySeat(newBot(seats.map((each) => toSeatSetup(each))));
  seats.push(seat);
  return seat;
}

/** Never removes a seat that a person is in. */
function resize(lobby: Lobby, size: number): void {
  while (lobby.seats.length < size) addSeat(lobby);
  for (let index = lobby.seats.length - 1; index >= 0 && lobby.seats.length > size; index--) {
    if (lobby.seats[index].person === null) lobby.seats.splice(index, 1);
  }
}

function chooseSeats(lobby: Lobby, count: number): void {
  lobby.chosenSeats = count;
  resize(lobby, count);
}

/** Removes free seats that were added only for people who have since gone. */
export function dropExtraSeats(lobby: Lobby): void {
  resize(lobby, lobby.chosenSeats ?? lobby.seats.length);
}

export function newLobby(games: LoadedGames): Lobby {
  const [[game, { options, seats }]] = Object.entries(games);
  const lobby: Lobby = { game, options: defaultOptions(options), seats: [], people: [], lastId: 0 };
  chooseSeats(lobby, seats.default);
  return lobby;
}

export function isSeated({ seats }: Lobby, id: PersonId): boolean {
  return seats.some((seat) => seat.person === id);
}

export function findPerson({ people }: Lobby, id: PersonId | null | undefined): Person | undefined {
  return people.find((person) => person.id === id);
}

/** The person whose page this person plays on. */
export function ownerOf({ id, sharesWith }: Person): PersonId {
  return sharesWith ?? id;
}

/** A page's own person, and those who share its keyboard. */
export function peopleAt({ people }: Lobby, owner: PersonId): Person[] {
  return people.filter((person) => ownerOf(person) === owner);
}

/** A bot that has the colour takes the seat's old one. Returns false if a person has it. */
function recolour({ seats }: Lobby, seat: LobbySeat, colour: ColourId): boolean {
  const other = seats.find((each) => each !== seat && each.colour === colour);
  if (other && other.person !== null) return false;
  if (other) other.colour = seat.colour;
  seat.colour = colour;
  return true;
}

export function setPreferences(lobby: Lobby, person: Person, wanted: Preferences): MessageResult {
  const seat = lobby.seats.find((each) => each.person === person.id);
  if (seat && wanted.colour && !recolour(lobby, seat, wanted.colour)) return refuse({ code: 'colour-taken' });
  Object.assign(person, wanted);
  return OK;
}

export function sit(lobby: Lobby, games: LoadedGames, { id, colour }: Person): MessageResult {
  if (isSeated(lobby, id)) return OK;
  const canGrow = lobby.seats.length < games[lobby.game].seats.max;
  const seat = lobby.seats.find(({ person }) => person === null) ?? (canGrow ? addSeat(lobby) : null);
  if (!seat) return refuse({ code: 'seats-full' });
  seat.person = id;
  if (colour) recolour(lobby, seat, colour);
  return OK;
}

export function stand(lobby: Lobby, person: Person): MessageResult {
  person.readySince = null;
  for (const seat of lobby.seats) if (seat.person === person.id) seat.person = null;
  return OK;
}

export function setReady(lobby: Lobby, person: Person, ready: boolean, now: number): MessageResult {
  if (!peopleAt(lobby, person.id).some(({ id }) => isSeated(lobby, id)))
    return refuse({ code: 'not-seated' });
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
  if (!Object.hasOwn(games, game)) return refuse({ code: 'unknown-game', games: Object.keys(games) });
  const options: OptionValues = {};
  for (const spec of games[game].options) {
    const value = wanted[spec.key] ?? spec.default;
    if (!isAllowed(spec, value)) return refuse({ code: 'bad-option', option: spec.key });
    options[spec.key] = value;
  }
  if (game !== lobby.game) chooseSeats(lobby, games[game].seats.default);
  Object.assign(lobby, { game, options, isRematch: false });
  return OK;
}

/** The room goes back to the game that was chosen before the cup, which may need more seats. */
export function endCup(lobby: Lobby, games: LoadedGames): void {
  const { min } = games[lobby.game].seats;
  if (lobby.seats.length < min) chooseSeats(lobby, min);
  Object.assign(lobby, { cup: undefined, isRematch: false });
}

/** Changes the game, its options or its seats. The caller checks that the sender is the host. */
export function changeSetup(lobby: Lobby, games: LoadedGames, message: SetupMessage): MessageResult {
  const { seats } = lobby.cup ? CUP : games[lobby.game];
  if (message.type === 'choose') return chooseGame(lobby, games, message.game, message.options);
  if (message.type === 'add-seat') {
    if (lobby.seats.length >= seats.max) return refuse({ code: 'too-many-seats', limit: seats.max });
    chooseSeats(lobby, lobby.seats.length + 1);
    return OK;
  }
  const seat = lobby.seats[message.seat];
  if (seat?.person !== null) return refuse({ code: 'not-a-bot', seat: message.seat });
  if (message.type === 'set-bot') seat.bot = message.bot;
  else if (lobby.seats.length <= seats.min) return refuse({ code: 'too-few-seats', limit: seats.min });
  else {
    lobby.seats.splice(message.seat, 1);
    lobby.chosenSeats = Math.min(lobby.chosenSeats ?? Infinity, lobby.seats.length);
  }
  return OK;
}

export function setupOf(lobby: Lobby, games: LoadedGames): MatchSetup {
  const { game, options } = lobby;
  const seats = lobby.seats.map((seat) => {
    const person = findPerson(lobby, seat.person);
    if (!person) return toSeatSetup(seat);
    const { finish, headStartMs, oneKey } = person;
    const aids = games[game].usesActionKeys && {
      ...(headStartMs && { headStartMs }),
      ...(oneKey && { oneKey }),
    };
    return { ...toSeatSetup(seat, person.name), ...(finish && { finish }), ...aids };
  });
  // A room that was saved before an option existed doesn't have it.
  return { game, seats, options: { ...defaultOptions(games[game].options), ...options } };
}
