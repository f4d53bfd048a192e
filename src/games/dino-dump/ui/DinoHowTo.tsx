import type { ReactNode } from 'react';
import type { OptionValues } from '../../../match/options';
import { useKeyCap } from '../../../ui/use-keys';
import { type Card, nameOf, POWERS } from '../rules/cards';
import type { DinoOptions } from '../rules/types';
import { POWER_TEXTS } from '../text';
import { CardPicture } from './CardPicture';

interface Lesson {
  title: string;
  text: string;
  /** Groups of cards, in the order in which they are played. */
  picture: (Card | null)[][];
  /** The lesson is shown only when this option is on. */
  option?: keyof DinoOptions;
}

const LESSONS: Lesson[] = [
  {
    title: 'The same or higher',
    text: 'Match or beat the pile, then draw back up to three. If nothing fits, you pick up the whole pile.',
    picture: [['blue-3'], ['red-5'], ['green-8']],
  },
  {
    title: 'Four of a kind burns',
    text: 'Lay several of one number together. Four in a row on the pile burn it, and you go again.',
    picture: [['green-6'], ['red-6', 'blue-6', 'yellow-6']],
  },
  {
    title: 'Hand, face up, face down',
    text: 'With your hand gone, play your face-up cards. Then flip the last three blind, and hope.',
    picture: [['yellow-2', 'green-4'], ['red-7'], [null]],
  },
  {
    option: 'runs',
    title: 'Runs',
    text: 'Three or more in a row, in one colour, are one play. The lowest must fit.',
    picture: [['red-3'], ['blue-3', 'blue-4', 'blue-5']],
  },
  {
    option: 'swapping',
    title: 'Swap first',
    text: 'Before the first play, swap between your hand and your face-up cards. Leave your best on the table.',
    picture: [['green-1'], ['burn-deck']],
  },
  {
    option: 'freePickUp',
    title: 'Pick up by choice',
    text: 'You may take the pile even when you could play.',
    picture: [['red-8', 'cant-see-me', 'back-to-1']],
  },
];

export function DinoHowTo({ options }: { options: OptionValues }): ReactNode {
  const keyCap = useKeyCap();
  return (
    <>
      <p>
        <b>Get rid of all your cards.</b> The first out wins. The last one holding cards wears a dino-poo
        sticker for 140 million years.
      </p>
      <ol className="how-to">
        {LESSONS.filter(({ option }) => !option || options[option]).map(({ title, text, picture }) => (
          <li key={title}>
            <div className="dino-lesson">
              {picture.map((group) => (
                <div key={group.join()}>
                  {group.map((card) => (
                    <CardPicture key={card} card={card} />
                  ))}
                </div>
              ))}
            </div>
            <h3>{title}</h3>
            <p>{text}</p>
          </li>
        ))}
      </ol>
      <h3>Power cards go on anything, one at a time</h3>
      <ul className="dino-powers">
        {POWERS.map((power) => (
          <li key={power}>
            <CardPicture card={power} />
            <p>
              <b>{nameOf(power)}</b> {POWER_TEXTS[power]}
            </p>
          </li>
        ))}
      </ul>
      <p className="aside">
        Drag a card to the pile, or click cards to choose them and then click Play. A double click plays at
        once. By keyboard: the arrows move, <kbd>Space</kbd> chooses, <kbd>1</kbd> to <kbd>8</kbd> choose all
        of a number, <kbd>Enter</kbd> plays or flips, and <kbd>{keyCap('KeyP')}</kbd> picks up. While others
        play, a click or <kbd>Space</kbd> skips ahead.
      </p>
    </>
  );
}
