/** Who is in a room, and how its next match is laid out. It is plain data, so that it can be saved. */
import { GAMES, type GameId, usualOptions } from '../games/definitions';
import { newBot } from '../match/default-setup';
import type { OptionSpec } from '../match/options';
import type { MatchSetup } from '../match/record';
import { quote } from '../match/schema';
import type { LobbyMessage } from '../net/messages';
import type { Chair, PersonId } from '../net/reports';

export interface Person {
  id: PersonId;
  name: string;
  tokenHash: string;
  readySince: number | null;
}

export interface Lobby {
  game: GameId;
  options: MatchSetup['options'];
  chairs: Chair[];
  /** In order of arrival. */
  people: Person[];
  lastId: PersonId;
}

const FIRST_GAME = 'classic';

function addChair({ chairs }: Lobby): Chair {
  const { name, colour, bot } = newBot(
    chairs.map((chair) => ({ name: chair.botName, colour: chair.colour })),
  );
  const chair = { colour, botName: name, bot: bot as string, person: null };
  chairs.push(chair);
  return chair;
}

/** Never takes a person's chair away. */
function resize(lobby: Lobby, size: number): void {
  while (lobby.chairs.length < size) addChair(lobby);
  for (let index = lobby.chairs.length - 1; index >= 0 && lobby.chairs.length > size; index--) {
    if (lobby.chairs[index].person === null) lobby.chairs.splice(index, 1);
  }
}

export function newLobby(): Lobby {
  const lobby: Lobby = {
    game: FIRST_GAME,
    options: usualOptions(FIRST_GAME),
    chairs: [],
    people: [],
    lastId: 0,
  };
  resize(lobby, GAMES[FIRST_GAME].seats.usual);
  return lobby;
}

export function isSeated({ chairs }: Lobby, id: PersonId): boolean {
  return chairs.some((chair) => chair.person === id);
}

/** Says whether there was room. */
function sit(lobby: Lobby, id: PersonId): boolean {
  if (isSeated(lobby, id)) return true;
  const canGrow = lobby.chairs.length < GAMES[lobby.game].seats.max;
  const chair = lobby.chairs.find(({ person }) => person === null) ?? (canGrow ? addChair(lobby) : null);
  if (chair) chair.person = id;
  return chair !== null;
}

function stand(lobby: Lobby, person: Person): void {
  person.readySince = null;
  for (const chair of lobby.chairs) if (chair.person === person.id) chair.person = null;
}

export function admit(lobby: Lobby, name: string, tokenHash: string): Person {
  const person = { id: ++lobby.lastId, name, tokenHash, readySince: null };
  lobby.people.push(person);
  sit(lobby, person.id);
  return person;
}

export function remove(lobby: Lobby, person: Person): void {
  stand(lobby, person);
  lobby.people = lobby.people.filter((other) => other !== person);
}

export function unreadyAll(lobby: Lobby): void {
  for (const person of lobby.people) person.readySince = null;
}

/** What the option must be, if the value is not that. */
function unmet(spec: OptionSpec, value: unknown): string | undefined {
  if (spec.kind === 'switch') return typeof value === 'boolean' ? undefined : 'true or false';
  if (spec.kind === 'choice') {
    return spec.choices.includes(value as string) ? undefined : `one of ${spec.choices.join(', ')}`;
  }
  const fits = Number.isInteger(value) && Number(value) >= spec.min && Number(value) <= spec.max;
  return fits ? undefined : `a whole number from ${spec.min} to ${spec.max}`;
}

/** Only the options that the catalogue offers are taken, so nobody can choose to go first. */
function choose(lobby: Lobby, game: GameId, wished: Lobby['options']): string | undefined {
  const options = usualOptions(game);
  for (const spec of GAMES[game].options) {
    const value = wished[spec.key] ?? spec.usual;
    const expected = unmet(spec, value);
    if (expected) return `"${spec.key}" must be ${expected}, not ${quote(value)}.`;
    options[spec.key] = value;
  }
  if (game !== lobby.game) resize(lobby, GAMES[game].seats.usual);
  Object.assign(lobby, { game, options });
  unreadyAll(lobby);
  return undefined;
}

function arrange(
  lobby: Lobby,
  message: Exclude<LobbyMessage, { type: 'sit' | 'ready' }>,
): string | undefined {
  const { title, seats } = GAMES[lobby.game];
  if (message.type === 'choose') return choose(lobby, message.game, message.options);
  if (message.type === 'add-chair') {
    if (lobby.chairs.length >= seats.max) return `${title} takes at most ${seats.max} seats.`;
    addChair(lobby);
    return undefined;
  }
  const chair = lobby.chairs[message.chair];
  if (chair?.person !== null) return `Seat ${message.chair + 1} is not a bot's.`;
  if (message.type === 'set-bot') chair.bot = message.bot;
  else if (lobby.chairs.length <= seats.min) return `${title} takes at least ${seats.min} seats.`;
  else lobby.chairs.splice(message.chair, 1);
  return undefined;
}

/** Gives the reason if the change is refused. */
export function change(
  lobby: Lobby,
  person: Person,
  message: LobbyMessage,
  { isHost, now }: { isHost: boolean; now: number },
): string | undefined {
  if (message.type === 'ready') {
    if (!isSeated(lobby, person.id)) return 'Take a seat first.';
    person.readySince = message.ready ? (person.readySince ?? now) : null;
  } else if (message.type !== 'sit') {
    return isHost ? arrange(lobby, message) : 'Only the host can change the game and its seats.';
  } else if (!message.seated) stand(lobby, person);
  else if (!sit(lobby, person.id)) return 'Every seat is taken.';
  return undefined;
}

export function setupOf({ game, options, chairs, people }: Lobby): MatchSetup {
  const seats = chairs.map(({ colour, botName, bot, person }) => {
    const name = people.find(({ id }) => id === person)?.name;
    return name === undefined ? { name: botName, colour, bot } : { name, colour };
  });
  return { game, seats, options };
}
