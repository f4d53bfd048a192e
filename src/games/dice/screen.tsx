/** The five dice games in the browser. */

import { newRecord } from '../../match/record';
import { createReplaySession } from '../../match/replay-session';
import { newBot, type SeatSetup } from '../../match/seat';
import type { Services } from '../../presentation/presenter';
import type { GameScreen, MatchView } from '../../ui/game-screen';
import { createPractice } from './driver/practice';
import { turnLogic } from './logic';
import { restingScenery } from './presenter/pieces/scenery';
import { createVolleyPresenter } from './presenter/race/volley-presenter';
import { createTurnPresenter } from './presenter/turn-presenter';
import type { TurnTypes, VolleyTypes } from './protocol';
import { binBattleRules } from './rules/bin-battle';
import type { VolleyRules } from './rules/by-volleys';
import { classicRules } from './rules/classic';
import { dumpAndDashRules } from './rules/dump-and-dash';
import { tidyTrashRules } from './rules/tidy-trash';
import type { DiceRules } from './rules/types';
import { wasteWarRules } from './rules/waste-war';
import type { OpenScene } from './scene/film/footage';
import { RaceScene } from './scene/RaceScene';
import { TurnScene } from './scene/TurnScene';
import { videosOf } from './scene/videos';
import { DiceDetails } from './ui/DiceDetails';
import { DiceHowTo } from './ui/DiceHowTo';
import { HOW_TO, type HowTo, ROUND_ENDING, scrambleHowTo } from './ui/how-to-play';
import { diceStatistics } from './ui/player-statistics';
import { RaceDetails, WhyWon } from './ui/ResultSummary';
import { VolleyHud } from './ui/race/VolleyHud';
import { TurnHud } from './ui/TurnHud';
import './ui/message.css';
import './ui/plates.css';
import './ui/turn-hud.css';
import './ui/race/race-hud.css';
import './ui/race/coach.css';
import { Coach } from './ui/race/Coach';

function turnScreen(rules: DiceRules, howTo: HowTo): GameScreen<TurnTypes> {
  const openScene = ((session, services, values) => {
    const presenter = createTurnPresenter(session, rules, services, values);
    return { presenter, scene: <TurnScene presenter={presenter} /> };
  }) satisfies OpenScene<TurnTypes>;
  return {
    openMatch(session, services) {
      const { presenter, scene } = openScene(session, services, restingScenery());
      return {
        presenter,
        scene,
        videos: videosOf(session, presenter, openScene),
        summary: <WhyWon presenter={presenter} />,
        hud: <TurnHud presenter={presenter} />,
        details: <DiceDetails session={session} rules={rules} />,
      };
    },
    howToPlay: () => <DiceHowTo howTo={howTo} />,
    statistics: diceStatistics,
  };
}

function volleyScreen(rules: VolleyRules, howTo: HowTo): GameScreen<VolleyTypes> {
  const openScene = ((session, services, values) => {
    const presenter = createVolleyPresenter(session, rules, services, values);
    return { presenter, scene: <RaceScene presenter={presenter} /> };
  }) satisfies OpenScene<VolleyTypes>;
  return {
    openMatch(session, services) {
      const { presenter, scene } = openScene(session, services, restingScenery());
      return {
        presenter,
        scene,
        videos: videosOf(session, presenter, openScene),
        summary: <WhyWon presenter={presenter} />,
        hud: <VolleyHud presenter={presenter} />,
        details: (
          <>
            <RaceDetails presenter={presenter} />
            <DiceDetails session={session} rules={rules} />
          </>
        ),
      };
    },
    howToPlay({ style, hands, volleys }) {
      const text = style === 'scramble' ? scrambleHowTo(hands === true) : howTo;
      return <DiceHowTo howTo={volleys ? { ...text, ending: ROUND_ENDING } : text} />;
    },
    openPractice(setup, { clock, random }, terms) {
      const practice = createPractice(rules, setup, clock, random, terms.isWarmUp);
      return { session: practice.session, bar: <Coach practice={practice} {...terms} /> };
    },
    statistics: diceStatistics,
  };
}

export const classicScreen = turnScreen(classicRules, HOW_TO.classic);
export const tidyTrashScreen = turnScreen(tidyTrashRules, HOW_TO.tidyTrash);
export const binBattleScreen = turnScreen(binBattleRules, HOW_TO.binBattle);
export const dumpAndDashScreen: GameScreen<VolleyTypes> = {
  ...volleyScreen(dumpAndDashRules, HOW_TO.dumpAndDash),
  loadChallenges: () => import('./ui/challenges/challenge'),
};
export const wasteWarScreen = volleyScreen(wasteWarRules, HOW_TO.wasteWar);

/** The scene behind the menus: a game of Classic, some way in. */
export function openBackdrop(services: Services): MatchView {
  const faces = [3, 3, 6, 3, 1, 6, 1, 1, 4, 6, 3, 4, 4, 1, 6, 3, 3, 1, 4, 6, 6, 1, 3, 4];
  const seats: SeatSetup[] = [];
  while (seats.length < 4) seats.push(newBot(seats));
  const options = { startingDice: 16, firstSeat: 0 };
  const moves = faces.map((face, turn) => ({ type: 'roll' as const, seat: turn % seats.length, face }));
  const record = { ...newRecord({ game: 'classic', seats, options }), moves };
  const session = createReplaySession({ logic: turnLogic(classicRules), record, options }, services.random);
  session.seek(moves.length);
  return classicScreen.openMatch(session, services);
}
