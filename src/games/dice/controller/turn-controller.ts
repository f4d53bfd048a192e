/** Feeds a dice game by turns to its model. No result is told before its die has stopped, here or on the big screen. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { ControllerServices, ControllerView } from '../../../controller/game-controller';
import type { MoveUpdate, SyncUpdate } from '../../../match/protocol';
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
  tellRolling,
  tellSet,
} from '../model/dice-model';
import { hudStateFor } from '../model/hud-state';
import { refusalText } from '../model/refusal-text';
import { type TurnModel, tellThrow, tellTurn } from '../model/turn-model';
import type { TurnTypes } from '../protocol';
import { colourToThrow, nextThrowers } from '../rules/position';
import type { DieColour } from '../rules/types';
import { offerDie, throwOffered } from './offered-die';
import type { PlainDie } from './plain-die';
import { watchOut } from './watch-out';

export interface TurnController extends Omit<ControllerView, 'element'> {
  match: RemoteMatch<TurnTypes>;
  model: TurnModel;
  dice: StoreApi<PlainDie[]>;
  /** Swaps the offered die for one of this colour, which is then offered for as long as the seat has any. */
  chooseColour(colour: DieColour): void;
  throwDie(flick?: Flick): void;
}

/** On the plain table, a face and a full lid stay this long before the game moves on. */
const READ_SECONDS = 0.7;
/** A set, in slow motion, takes the big screen about half this long after the dice would have stopped. */
const BIG_SCREEN_MS = 12_000;

export function createTurnController(
  match: RemoteMatch<TurnTypes>,
  rules: RuleQueries,
  { clock, random, bigScreen, feedback, announce }: ControllerServices,
): TurnController {
  const [seat] = match.seats;
  const timeline = createTimeline(clock);
  const parts = { session: match, rules, timeline, announce };
  const model: TurnModel = { ...createDiceModel(parts, match.snapshot().view), dumpsInARow: 0 };
  const progress = createStore(() => ({ outcome: match.snapshot().outcome }));
  const dice = createStore<PlainDie[]>(() => []);
  let chosenColour: DieColour | undefined;
  const isPlain = (): boolean => !bigScreen.following.getState();

  /** A later move may be waiting to be shown, and then the turn has passed already. */
  function settle({ view, outcome }: SyncUpdate<TurnTypes> | MoveUpdate<TurnTypes>, moves: number): void {
    model.hud.setState({ view, phase: 'idle' });
    dice.setState([], true);
    progress.setState({ outcome });
    if (moves !== match.countMoves() || !offerDie(model, nextThrowers(view), chosenColour)) return;
    feedback('turn');
    tellTurn(model, view, seat);
  }

  function* showMove(update: MoveUpdate<TurnTypes>, moves: number, arrivedAt: number): Script {
    const { events, view, clipSeconds = 0 } = update;
    const thrown = events.flatMap((event) =>
      event.type === 'thrown' || event.type === 'rolled-off' ? event.dice : [],
    );
    tellRolling(model, thrown);
    dice.setState(
      thrown.map((die) => ({ ...die, face: null })),
      true,
    );
    if (isPlain()) yield clipSeconds;
    else {
      yield* bigScreen.untilShown(moves, arrivedAt + 1000 * clipSeconds + BIG_SCREEN_MS);
      // The player may have asked for the plain table while the dice were rolling.
      if (isPlain()) yield Math.max(0, clipSeconds - (clock.now() - arrivedAt) / 1000);
    }
    dice.setState(thrown, true);
    for (const event of events) {
      if (event.type === 'over') tellEnd(model, view, celebrates(match, event.winners));
      else if (event.type === 'out') tellOut(model, event);
      else if (event.type === 'set') tellSet(model, event);
      else if (event.type === 'rolled-off' || event.type === 'placed' || event.type === 'dumped')
        tellThrow(model, event);
      if (event.type === 'set' && event.seat === seat) feedback('good');
      if (event.type !== 'thrown') {
        if (isPlain()) yield READ_SECONDS;
        dice.setState([], true);
      }
      advanceView(model, event);
    }
    settle(update, moves);
  }

  const unsubscribe = match.subscribe((update) => {
    if (update.type === 'move') timeline.enqueue(showMove(update, match.countMoves(), clock.now()));
    else if (update.type === 'refused') say(model, refusalText(update.refusal), 'bad');
    else {
      timeline.clear();
      model.hud.setState(hudStateFor(update.view));
      settle(update, match.countMoves());
    }
  });

  return {
    match,
    model,
    dice,
    progress,
    isOut: watchOut(model),
    chooseColour(colour) {
      const { hand, view } = model.hud.getState();
      if (!hand) return;
      chosenColour = colourToThrow(view, seat, colour);
      model.hud.setState({ hand: { seat, colour: chosenColour } });
      feedback('press');
    },
    throwDie: (flick) => throwOffered(model, match, random, flick) && feedback('throw'),
    dispose() {
      unsubscribe();
      timeline.clear();
    },
  };
}
