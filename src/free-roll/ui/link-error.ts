import { quote } from '../../match/schema';
import type { LinkError } from '../world/link/throw-link';

function reason(error: LinkError): string {
  switch (error.code) {
    case 'too-long':
      return `it is longer than the limit of ${error.max} characters`;
    case 'unknown-version':
      return `its version, ${quote(error.version)}, is newer than this game or unknown`;
    case 'unknown-arena':
      return `there is no arena ${quote(error.arena)}`;
    case 'bad-dice-count':
      return `"dice" must be from 1 to ${error.max}`;
    case 'bad-seed-or-gesture':
      return 'its seed or its gesture is missing or damaged';
    case 'bad-scene':
      return 'it is damaged, or was cut short';
    case 'impossible-scene':
      return 'its dice are outside the alley or inside each other, so the game did not make it';
    case 'bad-faces':
      return `it must list ${error.dice} faces from 1 to 6, so it may have been cut short`;
  }
}

export function linkErrorText(error: LinkError): string {
  const nextStep =
    error.code === 'unknown-version'
      ? 'Reload the page to update the game.'
      : 'Ask for the link again, and copy all of it.';
  return `This link to a throw can't be read: ${reason(error)}. ${nextStep}`;
}
