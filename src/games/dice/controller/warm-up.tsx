/** The warm-up on a controller: the practice's own volleys, on the plain table. */
import type { ControllerServices, ControllerView, WarmUpTerms } from '../../../controller/game-controller';
import type { MatchSetup } from '../../../match/record';
import type { RemoteMatch } from '../../../net/remote-session';
import { createPractice } from '../driver/practice';
import type { VolleyTypes } from '../protocol';
import { dumpAndDashRules } from '../rules/dump-and-dash';
import { Coach } from '../ui/race/Coach';
import '../ui/race/coach.css';
import { RacePad } from './RacePad';
import { createRaceController } from './race-controller';

export function openWarmUp(
  setup: MatchSetup,
  services: ControllerServices,
  terms: WarmUpTerms,
): Omit<ControllerView, 'progress'> {
  const practice = createPractice(dumpAndDashRules, setup, services.clock, services.random, true);
  const { session } = practice;
  // Moves and rounds are counted only to keep in step with a big screen, which a warm-up doesn't use.
  const match: RemoteMatch<VolleyTypes> = {
    ...session,
    countMoves: () => 0,
    subscribe: (listener) => session.subscribe((update) => listener(update, 0)),
  };
  const controller = createRaceController(match, dumpAndDashRules, services);
  return {
    element: (
      <>
        <Coach practice={practice} isWarmUp isOnController {...terms} />
        <RacePad controller={controller} bigScreen={services.bigScreen} />
      </>
    ),
    dispose() {
      controller.dispose();
      session.close();
    },
  };
}
