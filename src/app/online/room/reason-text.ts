/** The sentences for the server's codes. Those that only a faulty client can cause, or a newer server send, share one. */

import { plural, t } from '@lingui/core/macro';
import { sentences } from '../../../i18n/format';
import { CODE_LENGTH, formatCode } from '../../../net/codes';
import { LIMITS } from '../../../net/limits';
import type { ConnectionReason, RefusalReason } from '../../../net/reasons';
import type { SaveProblem } from '../../../net/save-problems';

export type UpdateFailure = { code: 'other-tab' | 'no-download' | 'nothing-newer' };

/** All that may keep a player out of a room. */
export type Trouble = ConnectionReason | UpdateFailure | { code: 'no-name' };

export function describeRefusal(reason: RefusalReason): string {
  switch (reason.code) {
    case 'match-in-play':
      return t`That must wait until the match is over.`;
    case 'not-seated':
      return t`Take a seat first.`;
    case 'seats-full':
    case 'too-many-seats':
      return t`Every seat is taken.`;
    case 'host-only-change':
    case 'host-only-dismiss':
    case 'host-only-admit':
    case 'host-only-start':
      return t`Only the host can do that.`;
    case 'no-person':
      return t`That person is no longer in the room.`;
    case 'colour-taken':
      return t`Someone else has that colour.`;
    case 'cup-in-play':
      return t`That must wait until the host has ended the cup.`;
    case 'room-full':
      return describeTrouble({ code: 'room-full', limit: reason.limit });
    default:
      return t`That can't be done now.`;
  }
}

export function describeSaveProblem(problem: SaveProblem): string {
  if (problem === 'disk-full') return t`The server can't save the game, because its disk is full.`;
  if (problem === 'disk-fault')
    return t`The server can't save the game, because it can't write to its data folder.`;
  return problem === 'no-redis'
    ? t`The server can't save the game, because it can't reach its Redis database.`
    : t`The server can't save the game, because its Redis database refuses to save.`;
}

/** What has gone wrong, if it is something that trying again may cure. */
export function describeFailure(reason: Trouble): string | undefined {
  switch (reason.code) {
    case 'unreachable':
      return t`The server has stopped, or can't be reached.`;
    case 'no-answer':
    case 'room-elsewhere':
      return t`The server is not answering.`;
    case 'no-socket':
      return t`The server answers, but its WebSocket can't be opened. A proxy may be blocking it.`;
    case 'dropped':
      return t`The connection is lost.`;
    case 'too-many-guesses':
      return t`Too many wrong room codes have come from your address.`;
    case 'too-many-requests':
      return t`Too many requests have come from your address.`;
    case 'server-full':
    case 'server-busy':
      return t`The server is too busy to open another room.`;
    case 'stopping':
      return t`The server is stopping.`;
    case 'not-saving':
      return describeSaveProblem(reason.problem);
    default:
      return undefined;
  }
}

export function socketAdvice(): string {
  return t({
    comment:
      "'That' is blocking the connection. Use Apple's own names for Private Relay, Show IP Address and Settings.",
    message: `On an iPhone, iPad or Mac, iCloud Private Relay can do that: choose Show IP Address in Safari's page menu, or turn Private Relay off in Settings. Otherwise, try another network.`,
  });
}

export function describeTrouble(reason: Trouble): string {
  switch (reason.code) {
    case 'no-name':
      return t`Type a name first, so that the others know who you are.`;
    case 'not-a-code':
      return t`That is not a room code: a code has ${{ length: CODE_LENGTH }} letters and digits, such as K7MX-42QD.`;
    case 'no-room':
      return t`There is no room ${{ code: formatCode(reason.room) }}. It has closed, or the code is mistyped. Check it, or ask for a new link.`;
    case 'room-full':
      return plural(
        { limit: reason.limit },
        { one: 'This room is full: it holds # person.', other: 'This room is full: it holds # people.' },
      );
    case 'room-locked':
      return t`This room is locked. Ask its host to unlock it, and try again.`;
    case 'too-many-rooms':
      return t`Your address has too many rooms open: the limit is ${{ limit: reason.limit }}. Leave one first.`;
    case 'replaced':
      return t`You have opened this room in another tab, which now has your place.`;
    case 'dismissed':
    case 'was-dismissed':
      return t`The host has removed you from this room. Only the host can let you back in.`;
    case 'moved':
      return t`The host has moved your place to another device.`;
    case 'too-old':
      return plural(
        { hours: reason.maxAgeMs / 3_600_000 },
        {
          one: 'This room has closed: a room lasts # hour.',
          other: 'This room has closed: a room lasts # hours.',
        },
      );
    case 'server-stopped':
      return t`The server has stopped, so the room has closed.`;
    case 'server-error':
      return t`The server had a fault in this room, and has closed it.`;
    case 'room-gone':
      return t`The room has closed while you were disconnected. Its server may have been restarted.`;
    case 'place-gone':
      return t`Your place is gone: the room closed while you were away, or the place was moved. Join again to play.`;
    case 'gave-up':
      return plural(
        { minutes: LIMITS.emptyRoomMs / 60_000 },
        {
          one: 'The server has not been reached for # minute, so this page has stopped trying.',
          other: 'The server has not been reached for # minutes, so this page has stopped trying.',
        },
      );
    case 'server-too-old':
      return t`This page and the server are different versions of the game. Ask whoever runs the server to update it.`;
    case 'other-tab':
      return t`This page needs an update, which would interrupt the match in another tab. Leave that match first.`;
    case 'page-too-old':
    case 'no-download':
      return t`This page is older than the server, and the update did not download. Check your connection, and try again.`;
    case 'nothing-newer':
      return t`This page is older than the server, and its site has nothing newer. Ask whoever hosts it to update it.`;
    case 'no-socket':
      return sentences(describeFailure(reason), socketAdvice());
    case 'unreachable':
    case 'no-answer':
    case 'dropped':
      return sentences(describeFailure(reason), t`Check your connection, and try again.`);
    default:
      return sentences(
        describeFailure(reason) ?? t`The server has turned this page away.`,
        t`Try again in a minute.`,
      );
  }
}
