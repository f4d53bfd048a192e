/** Feeds a real-time dice game to its model. Verdicts are told as they come, and only a throw waits to land. */
import { createStore } from 'zustand/vanilla';
import type { ControllerServices, ControllerView } from '../../../controller/game-controller';
import type { MoveUpdate, Update } from '../../../match/protocol';
import { celebrates } from '../../../match/session';
import type { RemoteMatch } from '../../../net/remote-session';
import type { Flick } from '../../../physics/types';
import { createTimeline, type Script } from '../../../presentation/timeline';
import {
  advanceView,
  createDiceModel,
  type RuleQueries,
  say,
  tellEnd,
  tellOut,
  tellSet,
} from '../model/dice-model';
import { hudStateFor } from '../model/hud-state';
import { type CueOf, tellCue } from '../model/race-cues';
import {
  awaitFirstPress,
  tellMoveDone,
  tellPlay,
  tellVolleyAtRest,
  tellVolleyThrown,
} from '../model/race-events';
import { type RaceModel, resetRace, startClocks, withRace } from '../model/race-model';
import { refusalText } from '../model/refusal-text';
import type { PressInput, VolleyTypes } from '../protocol';
import { seatsWithDice } from '../rules/position';
import { offerDie, throwOffered } from './offered-die';
import { createRaceTimer } from './race-timer';
import { watchOut } from './watch-out';

export interface RaceController extends Omit<ControllerView, 'element'> {
  match: RemoteMatch<VolleyTypes>;
  model: RaceModel;
  throwDie(flick?: Flick): void;
  /** `at` is the input event's own timestamp. */
  press(target: Pick<PressInput, 'action' | 'slot' | 'carried'>, at: number): void;
}

/** Time to take in the last volley, and to stop pressing, before the result covers the buttons. */
const RESULT_AFTER_SECONDS = 1.8;
/** Waste War's faces stay this long before its losing dice go. It is less than the shortest hold before a signal. */
const READ_SECONDS = 0.29;

export function createRaceController(
  match: RemoteMatch<VolleyTypes>,
  rules: RuleQueries,
  services: ControllerServices,
): RaceController {
  const { clock, random, bigScreen, feedback, announce } = services;
  const [seat] = match.seats;
  const timeline = createTimeline(clock);
  const model: RaceModel = {
    ...withRace(createDiceModel({ session: match, rules, timeline, announce }, match.snapshot().view)),
    onNote: (whose, tone) => whose === seat && tone !== 'plain' && feedback(tone),
  };
  const progress = createStore(() => ({ outcome: match.snapshot().outcome }));
  const timer = createRaceTimer(match, services);

  function* showMove({ events, view, outcome, clipSeconds = 0 }: MoveUpdate<VolleyTypes>): Script {
    for (const event of events) {
      advanceView(model, event);
      if (event.type === 'set') tellSet(model, event);
      else if (event.type === 'out') tellOut(model, event);
      else if (event.type !== 'thrown') tellPlay(model, event);
      else {
        tellVolleyThrown(model, event);
        if (view.scramble) continue;
        yield clipSeconds;
        tellVolleyAtRest(model, event);
        if (events.length > 1) yield READ_SECONDS;
      }
    }
    tellMoveDone(model, view);
    if (!outcome) return;
    tellEnd(model, view, celebrates(match, outcome.winners));
    yield RESULT_AFTER_SECONDS;
    progress.setState({ outcome });
  }

  /** The clocks start when the player sees the signal or the throw, on the big screen or on this one. */
  function startRace(cue: CueOf<'signal' | 'scramble'>, round: number): void {
    if (cue.type === 'scramble' || !bigScreen.following.getState()) tellCue(model, cue);
    timer.start(round, (shownAt) => {
      timeline.advance();
      if (cue.type === 'signal' && model.hud.getState().phase === 'hold') tellCue(model, cue);
      const origin = timeline.time - (clock.now() - shownAt) / 1000;
      startClocks(model, origin, cue.limitMs, cue.type === 'scramble' ? cue.landingsMs : undefined);
    });
  }

  function* showUpdate(update: Update<VolleyTypes>, round: number): Script {
    if (update.type === 'sync' || update.type === 'countdown' || update.type === 'paused') timer.reset();
    if (update.type === 'hold') timer.hold();

    if (update.type === 'move') {
      yield* awaitFirstPress(match, update);
      yield* showMove(update);
    } else if (update.type === 'refused') say(model, refusalText(update.refusal), 'bad');
    else if (update.type === 'signal' || update.type === 'scramble') startRace(update, round);
    else if (update.type !== 'sync') tellCue(model, update);
    else {
      resetRace(model, update.view);
      model.hud.setState(hudStateFor(update.view));
      progress.setState({ outcome: update.outcome });
    }
    if (update.type === 'countdown') offerDie(model, seatsWithDice(model.hud.getState().view));
  }

  const unsubscribe = match.subscribe((update, round) => {
    if (update.type === 'sync') timeline.clear();
    timeline.enqueue(showUpdate(update, round));
  });
  return {
    match,
    model,
    progress,
    isOut: watchOut(model),
    throwDie: (flick) => throwOffered(model, match, random, flick) && feedback('throw'),
    press(target, at) {
      feedback('press');
      timer.press({ type: 'press', seat, ...target, at });
    },
    dispose() {
      unsubscribe();
      timer.reset();
      timeline.clear();
    },
  };
}
