/** A room's part in a cup: who sits in it, who may change it, and when its next game starts. */
import { newCup, skipGame, swapGame, withTable } from '../../cup/cup';
import type { Entrant } from '../../cup/schema';
import { tieOf } from '../../cup/standings';
import { withTieThrow } from '../../cup/tie-throw';
import { refuse } from '../../match/rules';
import type { RoomMessage } from '../../net/client-messages';
import { entrantId, toSeatSetup } from '../../net/lobby-seat';
import type { ServerDeps } from '../deps';
import {
  endCup,
  findPerson,
  isSeated,
  type Lobby,
  ownerOf,
  type Person,
  peopleAt,
  unreadyAll,
} from './lobby';
import { type MessageResult, OK } from './results';
import type { Roster } from './roster';

export type CupMessage = RoomMessage & { type: `cup-${string}` };

function tableOf(lobby: Lobby): Entrant[] {
  return lobby.seats.map((seat) => {
    const person = findPerson(lobby, seat.person);
    if (!person) return { id: `bot:${seat.botName}`, ...toSeatSetup(seat) };
    const { id, name, finish, headStartMs, oneKey } = person;
    const chosen = {
      ...(finish && { finish }),
      ...(headStartMs && { headStartMs }),
      ...(oneKey && { oneKey }),
    };
    return { id: entrantId(id), ...toSeatSetup(seat, name), ...chosen };
  });
}

/** Call it only between games, so that a match's seats stay those of the cup's table. */
export function seatCup(lobby: Lobby, { games }: ServerDeps): void {
  lobby.cup &&= withTable(lobby.cup, games, tableOf(lobby));
}

export function changeCup(
  lobby: Lobby,
  { games, random }: ServerDeps,
  { person, isHost }: { person: Person; isHost: boolean },
  message: CupMessage,
): MessageResult {
  const { cup } = lobby;
  if (cup && message.type === 'cup-throw') {
    const own = peopleAt(lobby, person.id).map(({ id }) => entrantId(id));
    if (!isHost && !tieOf(cup).some(({ entrant }) => own.includes(entrant.id)))
      return refuse({ code: 'not-yours' });
    lobby.cup = withTieThrow(cup, random);
    return OK;
  }
  if (!isHost) return refuse({ code: 'host-only-change' });
  if (message.type === 'cup-start') {
    if (cup?.upcoming.length) return refuse({ code: 'cup-in-play' });
    lobby.cup = newCup(games, message, tableOf(lobby), random);
  } else if (!cup) return refuse({ code: 'no-cup' });
  else if (message.type === 'cup-end') endCup(lobby, games);
  else if (cup.upcoming.length < 2) return refuse({ code: 'final-stays' });
  else lobby.cup = message.type === 'cup-swap' ? swapGame(cup, games) : skipGame(cup);
  // There is a new picture to look at.
  unreadyAll(lobby);
  return OK;
}

/** Someone who has only just dropped out is waited for, as everyone has after a restart of the server. */
export function isCupReady(lobby: Lobby, roster: Roster, { clock, limits }: ServerDeps): boolean {
  const awaited = lobby.people.filter(
    ({ id }) => isSeated(lobby, id) && roster.msAway(id, clock.now()) < limits.takeoverMs,
  );
  const isReady = (person: Person): boolean =>
    roster.pageOf(person.id) !== null && findPerson(lobby, ownerOf(person))?.readySince !== null;
  return Boolean(lobby.cup?.upcoming.length) && awaited.length > 0 && awaited.every(isReady);
}
