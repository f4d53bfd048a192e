/** The five dice games on a controller. */
import { msg } from '@lingui/core/macro';
import type { GameController } from '../../../controller/game-controller';
import { createTurnClient, createVolleyClient } from '../client-adapters';
import type { TurnTypes, VolleyTypes } from '../protocol';
import { binBattleRules } from '../rules/bin-battle';
import { classicRules } from '../rules/classic';
import { dumpAndDashRules } from '../rules/dump-and-dash';
import { tidyTrashRules } from '../rules/tidy-trash';
import type { DiceRules } from '../rules/types';
import { wasteWarRules } from '../rules/waste-war';
import { DiceHowTo } from '../ui/DiceHowTo';
import { HOW_TO, type HowTo, scrambleHowTo } from '../ui/how-to-play';
import './controller.css';
import { RacePad } from './RacePad';
import { createRaceController } from './race-controller';
import { TurnPad } from './TurnPad';
import { createTurnController } from './turn-controller';

const CONTROLS = {
  turn: msg`On your turn, flick the die up the screen, or tap it.`,
  race: msg`Press the left half of the screen to DUMP, and the right half to DASH. Your die throws itself, unless you flick it first.`,
  dashOnly: msg`Press anywhere on the large button to DASH. Your die throws itself, unless you flick it first.`,
  hands: msg`Drag the die in the middle of the screen up to its number, or down to the dumpster.`,
};

function turnController(rules: DiceRules, howTo: HowTo): GameController<TurnTypes> {
  return {
    network: { createClient: createTurnClient },
    openMatch(match, services) {
      const controller = createTurnController(match, rules, services);
      const element = <TurnPad controller={controller} bigScreen={services.bigScreen} />;
      return { ...controller, element };
    },
    howToPlay: () => <DiceHowTo howTo={{ ...howTo, controls: [CONTROLS.turn] }} />,
  };
}

function raceController(rules: DiceRules, howTo: HowTo): GameController<VolleyTypes> {
  return {
    network: { createClient: createVolleyClient },
    openMatch(match, services) {
      const controller = createRaceController(match, rules, services);
      const element = <RacePad controller={controller} bigScreen={services.bigScreen} />;
      return { ...controller, element };
    },
    howToPlay({ style, hands }) {
      const carries = style === 'scramble' && hands === true;
      const controls = carries ? CONTROLS.hands : rules.canDump ? CONTROLS.race : CONTROLS.dashOnly;
      return (
        <DiceHowTo
          howTo={{ ...(style === 'scramble' ? scrambleHowTo(carries) : howTo), controls: [controls] }}
        />
      );
    },
  };
}

export const classicController = turnController(classicRules, HOW_TO.classic);
export const tidyTrashController = turnController(tidyTrashRules, HOW_TO.tidyTrash);
export const binBattleController = turnController(binBattleRules, HOW_TO.binBattle);
export const dumpAndDashController: GameController<VolleyTypes> = {
  ...raceController(dumpAndDashRules, HOW_TO.dumpAndDash),
  loadWarmUp: async () => (await import('./warm-up')).openWarmUp,
};
export const wasteWarController = raceController(wasteWarRules, HOW_TO.wasteWar);
