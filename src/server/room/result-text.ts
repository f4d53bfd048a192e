/** The sentences that a socket sends for refusals and disconnections. */
import type { OptionSpec } from '../../match/options';
import { quote } from '../../match/schema';
import type { LoadedGames } from '../deps';
import type { CloseReason, MessageRefusal } from './results';

function describeAllowed(spec: OptionSpec): string {
  if (spec.kind === 'switch') return 'true or false';
  return spec.kind === 'choice'
    ? `one of ${spec.choices.join(', ')}`
    : `a whole number from ${spec.min} to ${spec.max}`;
}

export function describeRefusal(refusal: MessageRefusal, games: LoadedGames): string {
  switch (refusal.code) {
    case 'not-json':
      return 'A message must be JSON.';
    case 'malformed':
      return refusal.problem;
    case 'no-match':
      return 'No match has started.';
    case 'spectating':
      return 'You are watching this match, not playing in it.';
    case 'match-in-play':
      return 'That must wait until the match is over.';
    case 'not-seated':
      return 'Take a seat first.';
    case 'seats-full':
      return 'Every seat is taken.';
    case 'host-only-change':
      return 'Only the host can change the game and its seats.';
    case 'host-only-dismiss':
      return 'Only the host can remove someone.';
    case 'host-only-admit':
      return 'Only the host decides who comes in, and which seats move.';
    case 'not-yours':
      return 'You can do that only for yourself, or for someone at your keyboard.';
    case 'no-person':
      return 'That person is no longer in the room.';
    case 'colour-taken':
      return 'Someone else has that colour.';
    case 'has-seat':
      return 'This device is already playing in the match.';
    case 'not-3d':
      return 'Only a page that shows the 3D table can be the big screen.';
    case 'cup-in-play':
      return 'That must wait until the host has ended the cup.';
    case 'no-cup':
      return 'No cup has started.';
    case 'final-stays':
      return "The final can't be swapped or skipped.";
    case 'still-playing':
      return 'You can throw things once you are out.';
    case 'room-full':
      return describeCloseReason(refusal);
    case 'host-only-start':
      return `Only the host can start, until you have been ready for ${refusal.afterMs / 1000} seconds.`;
    case 'unknown-game':
      return `"game" must be one of ${Object.keys(games).join(', ')}, not ${quote(refusal.game)}.`;
    case 'bad-option':
      return `"${refusal.spec.key}" must be ${describeAllowed(refusal.spec)}, not ${quote(refusal.value)}.`;
    case 'too-many-seats':
      return `${refusal.title} takes at most ${refusal.limit} seats.`;
    case 'too-few-seats':
      return `${refusal.title} takes at least ${refusal.limit} seats.`;
    case 'not-a-bot':
      return `Seat ${refusal.seat + 1} is not a bot's.`;
    case 'game-refused':
      return games[refusal.game].logic.describeRefusal(refusal.refusal, refusal.names);
  }
}

export function describeCloseReason(reason: CloseReason): string {
  switch (reason.code) {
    case 'room-full':
      return `This room is full: it holds ${reason.limit} people.`;
    case 'replaced':
      return 'You have opened this room in another tab, which now has your place.';
    case 'left':
      return 'You have left the room.';
    case 'dismissed':
      return 'The host has removed you from the room.';
    case 'was-dismissed':
      return 'The host has removed you from this room. Only the host can let you back in.';
    case 'room-locked':
      return 'This room is locked. Ask its host to unlock it, and try again.';
    case 'moved':
      return 'The host has moved your place to another device.';
    case 'everyone-left':
      return 'Everyone has left.';
    case 'abandoned':
      return 'Nobody came back.';
    case 'too-old':
      return `This room has closed: a room lasts ${reason.maxAgeMs / 3_600_000} hours.`;
    case 'server-stopped':
      return 'The server has stopped, so the room has closed.';
    case 'server-error':
      return 'The server had a fault in this room, and has closed it.';
    case 'too-many-messages':
      return `Too many messages: the limit is ${reason.limit} a second.`;
    case 'bad-frame':
      return "That was not a message of this game's protocol.";
  }
}
