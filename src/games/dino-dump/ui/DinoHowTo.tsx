import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { useLanguage } from '../../../i18n/use-language';
import type { OptionValues } from '../../../match/options';
import { useKeyCap } from '../../../ui/use-keys';
import { cardName, describePower } from '../model/card-text';
import { POWERS } from '../rules/cards';
import { CardPicture } from './cards/CardPicture';
import { useWordsSheet } from './cards/words-sheet';
import { lessonsFor } from './lessons';

export function DinoHowTo({ options }: { options: OptionValues }): ReactNode {
  useLanguage();
  useWordsSheet();
  const pickUpKey = useKeyCap()('KeyP');
  return (
    <>
      <p>
        <Trans>
          <b>Get rid of all your cards.</b> The first out wins. The last one holding cards wears a dino-poo
          sticker for 140 million years.
        </Trans>
      </p>
      <ol className="how-to">
        {lessonsFor(options).map(({ title, text, picture }) => (
          <li key={picture.join()}>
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
      <h3>{t`Power cards go on anything, one at a time`}</h3>
      <ul className="dino-powers">
        {POWERS.map((power) => (
          <li key={power}>
            <CardPicture card={power} />
            <p>
              <b>{cardName(power)}</b> {describePower(power)}
            </p>
          </li>
        ))}
      </ul>
      <p className="aside">
        <Trans>
          Drag a card to the pile, or click cards to choose them and then click Play. A double click plays at
          once. By keyboard: the arrows move, <kbd>Space</kbd> chooses, <kbd>1</kbd> to <kbd>8</kbd> choose
          all of a number, <kbd>Enter</kbd> plays or flips, and <kbd>{pickUpKey}</kbd> picks up. While others
          play, a click or <kbd>Space</kbd> skips ahead.
        </Trans>
      </p>
    </>
  );
}
