import type { ReactNode } from 'react';
import type { OptionValues } from '../../../match/options';
import { useKeyCap } from '../../../ui/use-keys';
import { nameOf, POWERS } from '../rules/cards';
import { POWER_TEXTS } from '../text';
import { CardPicture } from './cards/CardPicture';
import { lessonsFor } from './lessons';

export function DinoHowTo({ options }: { options: OptionValues }): ReactNode {
  const keyCap = useKeyCap();
  return (
    <>
      <p>
        <b>Get rid of all your cards.</b> The first out wins. The last one holding cards wears a dino-poo
        sticker for 140 million years.
      </p>
      <ol className="how-to">
        {lessonsFor(options).map(({ title, text, picture }) => (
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
