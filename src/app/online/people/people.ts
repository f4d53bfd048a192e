/** Questions about the people in a room, and the sentences that answer them. */

import { plural, t } from '@lingui/core/macro';
import { GAMES } from '../../../games/definitions';
import { formatList, sentences } from '../../../i18n/format';
import type { GameDefinition } from '../../../match/game';
import type { Seat } from '../../../match/rules';
import type { SeatSetup } from '../../../match/seat';
import { entrantId, type PersonId } from '../../../net/lobby-seat';
import type { MatchFeed } from '../../../net/match-feed';
import type { RoomClientState } from '../../../net/room-client';
import type { PersonView, RoomView } from '../../../net/server-messages';
import { inSentence } from '../../../presentation/names';

/** Whether the person is the page's own, or plays at its keyboard. */
export function isAtPage({ id, sharesWith = id }: PersonView, you: PersonId): boolean {
  return sharesWith === you;
}

export function isSeated({ seats }: RoomView, id: PersonId): boolean {
  return seats.some(({ person }) => person === id);
}

export function isPageSeated(room: RoomView, you: PersonId): boolean {
  return room.people.some((person) => isAtPage(person, you) && isSeated(room, person.id));
}

/** Ready to put in a sentence. */
export function nameOf({ people }: RoomView, id: PersonId | null | undefined): string {
  return inSentence(people.find((person) => person.id === id)?.name ?? '');
}

/** Whether this page is the big screen, and someone has a controller to play on it. */
export function isWatchedScreen({ people, bigScreen }: RoomView, you: PersonId): boolean {
  return bigScreen === you && people.some(({ device }) => device === 'controller');
}

export function canSeeBigScreen({ people, bigScreen }: RoomView): boolean {
  return people.some(({ id, away }) => id === bigScreen && !away);
}

/** Whether the seat is played on a controller, and this page is its big screen. */
export function looksAtThisScreen({ room, you }: RoomClientState, seat: Seat): boolean {
  const player = room.people.find(({ id }) => id === room.players?.[seat]);
  return room.bigScreen === you && player?.device === 'controller';
}

/** A seat that a bot has been given for good is the bot's in the result. */
export function seatAtResult({ currentSeats }: MatchFeed, seat: SeatSetup, index: Seat): SeatSetup {
  return currentSeats[index].bot && !seat.bot ? currentSeats[index] : seat;
}

/** What would be lost by leaving, or null if nothing would. */
export function leavingCosts({ room, you, match }: RoomClientState): string | null {
  const screen = isWatchedScreen(room, you) && t`The phones will lose their big screen.`;
  if (room.players && match?.seats.length) {
    return sentences(
      t`You will leave the room. A bot will finish the match for you, and you won't get your seat back.`,
      screen,
    );
  }
  if (room.players) return sentences(t`You will leave the room, and stop watching this match.`, screen);
  const hasCompany = room.people.some((person) => !isAtPage(person, you));
  if (hasCompany)
    return sentences(t`You will give up your place here, and any wins in the evening's score.`, screen);
  return match ? t`The room will close, and the evening's score with it.` : null;
}

/** The tab's title while the match waits for someone at this page, and otherwise `title`. */
export function turnTitle({ match, status, connected }: RoomClientState, title: string): string {
  const turn = connected && status?.turns.find(({ seat }) => match?.seats.includes(seat));
  if (!match || !turn) return title;
  const name = inSentence(match.setup.seats[turn.seat].name);
  return match.seats.length > 1
    ? t({ comment: "A browser tab's title.", message: `${name}'s turn! ${title}` })
    : t({ comment: "A browser tab's title.", message: `Your turn! ${title}` });
}

/** A longer list of names wouldn't fit in a line of news. */
export const MOST_NAMED = 2;

export function waitingForPeople(people: readonly { name: string }[]): string {
  const count = people.length;
  if (count > MOST_NAMED)
    return plural(count, { one: 'Waiting for # person.', other: 'Waiting for # people.' });
  const names = formatList(people.map(({ name }) => inSentence(name)));
  return t({ comment: 'One name or two.', message: `Waiting for ${names}.` });
}

/** The short facts under a name, without any that are absent. As a list, they would read "you and host" in Spanish. */
export function tags(...all: (string | false | 0 | undefined)[]): string {
  const [first = '', ...rest] = all.flatMap((tag) => tag || []);
  return rest.reduce(
    (before, next) =>
      t({ comment: 'Joins facts about one person, as in "you, host".', message: `${before}, ${next}` }),
    first,
  );
}

/** What a seat has to choose for the next game. In a cup, any game may come. */
export function seatChoices({
  cup,
  game,
}: RoomView): Pick<GameDefinition, 'hasDice' | 'usesActionKeys' | 'hasBotLevels'> {
  return cup ? { hasDice: true, usesActionKeys: true, hasBotLevels: true } : GAMES[game];
}

/** The cup's ids for the people at this page. */
export function entrantsAt({ people }: RoomView, you: PersonId): string[] {
  return people.filter((person) => isAtPage(person, you)).map(({ id }) => entrantId(id));
}
