/** The sentences that are both shown and read out. */

import type { MessageDescriptor } from '@lingui/core';
import { msg, plural, t } from '@lingui/core/macro';
import { formatList, formatNumber, sentences } from '../../i18n/format';
import { translate } from '../../i18n/translate';
import type { Reading } from '../world/protocol';
import type { Trick } from '../world/trick-points';
import type { Achievement } from './state';

/** A throw of up to this many dice has its faces listed. */
export const LISTED_FACES = 12;

export const TRICK_TEXT: Record<Trick, { name: MessageDescriptor; how: MessageDescriptor }> = {
  'off-the-wall': {
    name: msg({ comment: 'Name of a trick shot', message: `Off the wall` }),
    how: msg`Bounce a die off a brick wall. It doubles any other shot.`,
  },
  'onto-the-lid': {
    name: msg({ comment: 'Name of a trick shot', message: `Onto the lid` }),
    how: msg`Land a die in the open lid.`,
  },
  'into-the-dumpster': {
    name: msg({ comment: 'Name of a trick shot', message: `In the dumpster` }),
    how: msg`Land a die in the dumpster.`,
  },
  'into-the-can': {
    name: msg({ comment: 'Name of a trick shot', message: `In the trash can` }),
    how: msg`Land a die in the trash can on the right.`,
  },
  'into-the-bucket': {
    name: msg({ comment: 'Name of a trick shot', message: `In the bucket` }),
    how: msg`Stop a pour, and land a die in the hanging bucket.`,
  },
  'tin-cans': {
    name: msg({ comment: 'Name of a trick shot', message: `Tin cans` }),
    how: msg`Knock down as many of a whole stack as you can with one throw.`,
  },
  'slam-dunk': {
    name: msg({ comment: 'Name of a trick shot', message: `Slam dunk` }),
    how: msg`Slam the lid, and send the dice on it into the dumpster.`,
  },
  tower: {
    name: msg({ comment: 'Name of a trick shot', message: `Tower` }),
    how: msg`Stack three or more dice, one on another.`,
  },
};

export function diceText(count: number): string {
  return plural(count, { one: '# die', other: '# dice' });
}

export function totalText(sum: number): string {
  return t({
    comment: 'The sum of the numbers on the dice',
    message: `Total ${{ total: formatNumber(sum) }}`,
  });
}

export function countText({ dice, leaning }: Reading): string {
  if (leaning === 0) return diceText(dice);
  return t({
    comment: 'How many dice there are, and how many of them are not lying flat',
    message: `${plural(dice, { one: '# die', other: '# dice' })}, ${plural(leaning, { one: '# leaning', other: '# leaning' })}`,
  });
}

export function achievementText({ trick, score, isBest }: Achievement): string {
  const trickShot = translate(TRICK_TEXT[trick].name);
  return isBest ? t`${trickShot}: ${score}, a new best!` : t`${trickShot}: ${score}`;
}

export function readingText({ dice, total, leaning, latest }: Reading): string {
  if (dice === 0) return t`There are no dice in the alley.`;
  const isListed = latest.length > 0 && latest.length <= LISTED_FACES;
  return sentences(
    isListed &&
      `${formatList(
        latest.map(({ face }) => String(face)),
        'unit',
      )}.`,
    leaning === 0
      ? t({
          comment: 'Read aloud',
          message: `Total ${total}, from ${plural(dice, { one: '# die', other: '# dice' })}.`,
        })
      : t({
          comment: 'Read aloud. A leaning die is not lying flat.',
          message: `Total ${total}, from ${plural(dice, { one: '# die', other: '# dice' })}, ${plural(leaning, { one: '# leaning', other: '# leaning' })}.`,
        }),
  );
}
