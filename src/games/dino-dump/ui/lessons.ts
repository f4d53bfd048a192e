import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { translate } from '../../../i18n/translate';
import type { OptionValues } from '../../../match/options';
import type { Card } from '../rules/cards';
import type { DinoOptions } from '../rules/types';

interface Lesson<Text> {
  title: Text;
  text: Text;
  /** Groups of cards, in the order in which they are played. */
  picture: (Card | null)[][];
  /** The lesson is shown only when this option is on. */
  option?: keyof DinoOptions;
}

const LESSONS: Lesson<MessageDescriptor | string>[] = [
  {
    title: msg`The same or higher`,
    text: msg`Match or beat the pile, then draw back up to three. If nothing fits, you pick up the whole pile.`,
    picture: [['blue-3'], ['red-5'], ['green-8']],
  },
  {
    title: msg`Four of a kind burns`,
    text: msg`Lay several of one number together. Four in a row on the pile burn it, and you go again.`,
    picture: [['green-6'], ['red-6', 'blue-6', 'yellow-6']],
  },
  {
    title: msg`Hand, face up, face down`,
    text: msg`With your hand gone, play your face-up cards. Then flip the last three blind, and hope.`,
    picture: [['yellow-2', 'green-4'], ['red-7'], [null]],
  },
  {
    option: 'runs',
    title: /* i18n */ 'Runs',
    text: msg`Three or more in a row, in one colour, are one play. The lowest must fit.`,
    picture: [['red-3'], ['blue-3', 'blue-4', 'blue-5']],
  },
  {
    option: 'swapping',
    title: /* i18n */ 'Swap first',
    text: msg`Before the first play, swap between your hand and your face-up cards. Leave your best on the table.`,
    picture: [['green-1'], ['burn-deck']],
  },
  {
    option: 'freePickUp',
    title: /* i18n */ 'Pick up by choice',
    text: msg`You may take the pile even when you could play.`,
    picture: [['red-8', 'cant-see-me', 'back-to-1']],
  },
];

export function lessonsFor(options: OptionValues): Lesson<string>[] {
  return LESSONS.filter(({ option }) => !option || options[option]).map((lesson) => ({
    ...lesson,
    title: translate(lesson.title),
    text: translate(lesson.text),
  }));
}
