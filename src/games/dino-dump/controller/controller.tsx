/** Dino Dump on a controller. */

import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { GameController } from '../../../controller/game-controller';
import { useLanguage } from '../../../i18n/use-language';
import { seatedInputs } from '../../../match/network';
import type { OptionValues } from '../../../match/options';
import { cardName, describePower } from '../model/card-text';
import { POWERS } from '../rules/cards';
import { dinoMessageSchema } from '../schemas';
import type { DinoTypes } from '../types';
import { lessonsFor } from '../ui/lessons';
import './controller.css';
import { HandPad } from './HandPad';
import { createHandController } from './hand-controller';
import { PlainCard } from './PlainCard';

function HowToPlay({ options }: { options: OptionValues }): ReactNode {
  useLanguage();
  return (
    <>
      <p>
        <Trans>
          <b>Get rid of all your cards.</b> The first out wins. Tap cards to choose them, and then press Play.
        </Trans>
      </p>
      {lessonsFor(options).map(({ title, text }) => (
        <p key={title}>
          <b>{title}</b>
          <br />
          {text}
        </p>
      ))}
      <h3>{t`Power cards go on anything, one at a time`}</h3>
      {POWERS.map((power) => (
        <p key={power} className="plain-power">
          <PlainCard card={power} />
          <span>
            <b>{cardName(power)}</b> {describePower(power)}
          </span>
        </p>
      ))}
    </>
  );
}

export const dinoDumpController: GameController<DinoTypes> = {
  network: seatedInputs(dinoMessageSchema),
  openMatch(match, services) {
    const controller = createHandController(match, services);
    const element = <HandPad controller={controller} bigScreen={services.bigScreen} />;
    return { ...controller, element };
  },
  howToPlay: (options) => <HowToPlay options={options} />,
};
