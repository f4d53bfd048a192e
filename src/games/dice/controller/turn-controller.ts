/** Follows a dice game by turns. No result is shown before its die has stopped, here or on the big screen. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { ControllerServices } from '../../../controller/game-controller';
import type { MoveUpdate, SyncUpdate } from '../../../match/protocol';
import type { RemoteMatch } from '../../../net/remote-session';
import type { Flick } from '../../../physics/types';
import { inSentence } from '../../../presentation/names';
import { createTimeline, type Script } from '../../../presentation/timeline';
import { applyEvent } from '../model/apply-event';
import * as captions from '../model/captions';
import type { TurnTypes } from '../protocol';
import { nextThrowers } from '../rules/position';
import type { DiceEvent, DiceRules, DiceState } from '../rules/types';
import { type ControllerState, rolling, stateFor } from './state';
import { gestureFor } from './throw-gesture';

export interface TurnController {
  match: RemoteMatch<TurnTypes>;
  state: StoreApi<ControllerState>;
  throwDie(flick?: Flick): void;
  dispose(): void;
}

/** On the plain table, a face and a full lid stay this long before the game moves on. */
const READ_SECONDS = 0.7;
/** A set, in slow motion, takes the big screen about half this long after the dice would have stopped. */
const BIG_SCREEN_MS = 12_000;

export function createTurnController(
  match: RemoteMatch<TurnTypes>,
  rules: Pick<DiceRules, 'needed'>,
  { clock, random, bigScreen, vibrate, announce }: ControllerServices,
): TurnController {
  const [seat] = match.seats;
  const names = match.setup.seats.map(({ name }) => inSentence(name));
  const timeline = createTimeline(clock);
  const state = createStore(() => stateFor(match.snapshot().view, null));
  const isPlain = (): boolean => !bigScreen.following.getState();

  function describe(event: DiceEvent, view: DiceState): ControllerState['caption'] {
    if (event.type === 'rolled-off') return { text: captions.rolledOff(event, names), tone: 'plain' };
    if (event.type === 'placed') return { text: captions.placed(event, names), tone: 'good' };
    if (event.type === 'set')
      return { text: `Full set! ${names[event.seat]} takes ${event.dice} dice.`, tone: 'good' };
    if (event.type !== 'dumped') return null;
    return { text: captions.dumped(event, names, rules.needed(view), view.lids.length), tone: 'bad' };
  }

  /** A later move may be waiting to be shown, and then the turn has passed already. */
  function settle({ view, outcome }: SyncUpdate<TurnTypes> | MoveUpdate<TurnTypes>, moves: number): void {
    const canThrow = moves === match.countMoves() && nextThrowers(view).includes(seat);
    state.setState({ view, outcome, canThrow, dice: [] });
    if (!canThrow) return;
    vibrate('turn');
    announce('Your throw.');
  }

  function* showMove(update: MoveUpdate<TurnTypes>, moves: number, arrivedAt: number): Script {
    const { events, clipSeconds = 0 } = update;
    const dice = events.flatMap((event) =>
      event.type === 'thrown' || event.type === 'rolled-off' ? event.dice : [],
    );
    state.setState({ dice: rolling(dice), canThrow: false });
    if (isPlain()) yield clipSeconds;
    else {
      yield* bigScreen.untilShown(moves, arrivedAt + 1000 * clipSeconds + BIG_SCREEN_MS);
      // The player may have asked for the plain table while the dice were rolling.
      if (isPlain()) yield Math.max(0, clipSeconds - (clock.now() - arrivedAt) / 1000);
    }
    state.setState({ dice });
    for (const event of events) {
      const { view } = state.getState();
      const caption = describe(event, view);
      if (caption) {
        state.setState({ caption });
        announce(caption.text);
        if (event.type === 'set' && event.seat === seat) vibrate('good');
        if (isPlain()) yield READ_SECONDS;
        state.setState({ dice: [] });
      }
      state.setState({ view: applyEvent(view, event) });
    }
    settle(update, moves);
  }

  const unsubscribe = match.subscribe((update) => {
    if (update.type === 'move') timeline.enqueue(showMove(update, match.countMoves(), clock.now()));
    else if (update.type === 'refused') state.setState({ caption: { text: update.message, tone: 'bad' } });
    else {
      timeline.clear();
      state.setState({ caption: null });
      settle(update, match.countMoves());
    }
  });

  return {
    match,
    state,
    throwDie(flick) {
      const { canThrow, view } = state.getState();
      if (!canThrow) return;
      state.setState({ canThrow: false });
      vibrate('press');
      match.send({ type: 'throw', seat, gesture: gestureFor(random, seat, nextThrowers(view), flick) });
    },
    dispose() {
      unsubscribe();
      timeline.clear();
    },
  };
}
