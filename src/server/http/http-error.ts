/** A refused request's status, and its English text for programs and older pages. Today's page reads only the code. */
import { CODE_LENGTH, formatCode } from '../../net/codes';
import type { RequestReason } from '../../net/reasons';
import type { SaveProblem } from '../../net/save-problems';

const SAVE_PROBLEMS: Record<SaveProblem, string> = {
  'disk-full': 'its disk is full',
  'disk-fault': "it can't write to its data folder",
  'no-redis': "it can't reach its Redis database",
  'redis-refuses': 'its Redis database refuses to save',
};

const VERSIONS_DIFFER = 'This page and the server are different versions of the game.';

function explain(reason: RequestReason): [status: number, text: string] {
  switch (reason.code) {
    case 'bad-request':
      return [400, 'The request is not valid.'];
    case 'not-a-code':
      return [
        400,
        `That is not a room code: a code has ${CODE_LENGTH} letters and digits, such as K7MX-42QD.`,
      ];
    case 'not-found':
      return [404, 'There is nothing at this address.'];
    case 'no-room':
      return [
        404,
        `There is no room ${formatCode(reason.room)}. It has closed, or the code is mistyped. Check it, or ask for a new link.`,
      ];
    case 'page-too-old':
      return [409, `${VERSIONS_DIFFER} Update the page.`];
    case 'server-too-old':
      return [409, `${VERSIONS_DIFFER} Ask whoever runs the server to update it.`];
    case 'too-many-guesses':
      return [
        429,
        `Too many wrong room codes from your address: the limit is ${reason.limit} a minute. Try again in a minute.`,
      ];
    case 'too-many-requests':
      return [
        429,
        `Too many requests from your address: the limit is ${reason.limit} a minute. Try again in a minute.`,
      ];
    case 'too-many-rooms':
      return [429, `Your address has too many rooms open: the limit is ${reason.limit}. Leave one first.`];
    case 'server-fault':
      return [500, 'The server had a fault. Try again.'];
    case 'server-full':
      return [503, 'The server has all the rooms that it can run. Try again in a few minutes.'];
    case 'server-busy':
      return [503, 'The server is too busy to open another room. Try again in a few minutes.'];
    case 'room-elsewhere':
      return [503, 'Another server has this room, and is not answering. Try again in a moment.'];
    case 'not-saving':
      return [
        503,
        `The server can't save the game, because ${SAVE_PROBLEMS[reason.problem]}. Try again in a moment.`,
      ];
    case 'stopping':
      return [503, 'The server is stopping. Try again in a moment.'];
  }
}

export class HttpError extends Error {
  readonly status: number;

  /** `exactly` says more than the code does, about a request that no page of ours would make. */
  constructor(
    readonly reason: RequestReason,
    exactly: { text?: string; status?: number } = {},
  ) {
    const [status, text] = explain(reason);
    super(exactly.text ?? text);
    this.status = exactly.status ?? status;
  }
}
