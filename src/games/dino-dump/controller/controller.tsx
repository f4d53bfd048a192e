/** Dino Dump on a controller. */
import type { ReactNode } from 'react';
import type { GameController } from '../../../controller/game-controller';
import { seatedInputs } from '../../../match/network';
import type { OptionValues } from '../../../match/options';
import { nameOf, POWERS } from '../rules/cards';
import { dinoMessageSchema } from '../schemas';
import { POWER_TEXTS } from '../text';
import type { DinoTypes } from '../types';
import { lessonsFor } from '../ui/lessons';
import './controller.css';
import { HandPad } from './HandPad';
import { createHandController } from './hand-controller';
import { PlainCard } from './PlainCard';

function howToPlay(options: OptionValues): ReactNode {
  return (
    <>
      <p>
        <b>Get rid of all your cards.</b> The first out wins. Tap cards to choose them, and then press Play.
      </p>
      {lessonsFor(options).map(({ title, text }) => (
        <p key={title}>
          <b>{title}.</b> {text}
        </p>
      ))}
      <h3>Power cards go on anything, one at a time</h3>
      {POWERS.map((power) => (
        <p key={power} className="plain-power">
          <PlainCard card={power} />
          <span>
            <b>{nameOf(power)}</b> {POWER_TEXTS[power]}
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
  howToPlay,
};
