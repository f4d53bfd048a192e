import { plural, t } from '@lingui/core/macro';
import { sentences } from '../../i18n/format';
import { quote } from '../../match/schema';
import type { LinkError } from '../world/link/throw-link';

function reason(error: LinkError): string {
  switch (error.code) {
    case 'too-long':
      return t`This link to a throw can't be read: it is longer than the limit of ${plural({ max: error.max }, { one: '# character', other: '# characters' })}.`;
    case 'unknown-version':
      return t`This link to a throw can't be read: its version, ${{ version: quote(error.version) }}, is newer than this game or unknown.`;
    case 'unknown-arena':
      return t`This link to a throw can't be read: there is no arena ${{ arena: quote(error.arena) }}.`;
    case 'bad-dice-count':
      return t({
        comment: 'The word in quotes is part of the link, and stays in English',
        message: `This link to a throw can't be read: "dice" must be from 1 to ${{ max: error.max }}.`,
      });
    case 'bad-seed-or-gesture':
      return t`This link to a throw can't be read: its seed or its gesture is missing or damaged.`;
    case 'bad-scene':
      return t`This link to a throw can't be read: it is damaged, or was cut short.`;
    case 'impossible-scene':
      return t`This link to a throw can't be read: its dice are outside the alley or inside each other, so the game did not make it.`;
    case 'bad-faces':
      return t`This link to a throw can't be read: it must list ${plural({ count: error.dice }, { one: '# face', other: '# faces' })} from 1 to 6, so it may have been cut short.`;
  }
}

export function linkErrorText(error: LinkError): string {
  const nextStep =
    error.code === 'unknown-version'
      ? t`Reload the page to update the game.`
      : t`Ask for the link again, and copy all of it.`;
  return sentences(reason(error), nextStep);
}
