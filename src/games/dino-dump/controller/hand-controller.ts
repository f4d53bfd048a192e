/** Feeds Dino Dump to its model, for one hand. A flip and the last move wait until the big screen has shown them. */

import { createStore } from 'zustand/vanilla';
import type { ControllerServices, ControllerView } from '../../../controller/game-controller';
import type { MoveUpdate, SyncUpdate } from '../../../match/protocol';
import type { RemoteMatch } from '../../../net/remote-session';
import { createTimeline, type Script } from '../../../presentation/timeline';
import { refusalText } from '../model/card-text';
import { createDinoModel, type DinoModel, narrate, offerTurn, tellEvents } from '../model/dino-model';
import { seatsToMove } from '../rules/plays';
import type { SeatMove } from '../rules/types';
import type { DinoTypes } from '../types';

export interface HandController extends Omit<ControllerView, 'element'> {
  match: RemoteMatch<DinoTypes>;
  model: DinoModel;
  move(move: SeatMove): void;
  /** Tells the player why the chosen cards can't be played. */
  refuse(reason: string): void;
}

const BIG_SCREEN_MS = 12_000;
/** On the plain view, the last move stays this long before the result covers it. */
const LAST_MOVE_SECONDS = 1.8;

export function createHandController(
  match: RemoteMatch<DinoTypes>,
  { clock, bigScreen, feedback, announce }: ControllerServices,
): HandController {
  const [seat] = match.seats;
  const timeline = createTimeline(clock);
  const model = createDinoModel(match, match.snapshot().view, announce);
  const progress = createStore(() => ({ outcome: match.snapshot().outcome }));

  /** A later move may be waiting to be shown, and then the turn has passed already. */
  function showView({ view }: SyncUpdate<DinoTypes> | MoveUpdate<DinoTypes>, moves: number): void {
    model.hud.setState({ view });
    if (moves !== match.countMoves() || !seatsToMove(view).includes(seat))
      model.hud.setState({ choosing: false });
    else if (offerTurn(model, seat)) feedback('turn');
  }

  function* showMove(update: MoveUpdate<DinoTypes>, moves: number, arrivedAt: number): Script {
    const { events, outcome } = update;
    const isReveal = outcome !== null || events[0].type === 'flip';
    if (isReveal) yield* bigScreen.untilShown(moves, arrivedAt + BIG_SCREEN_MS);
    tellEvents(model, ...events);
    showView(update, moves);
    if (outcome && !bigScreen.following.getState()) yield LAST_MOVE_SECONDS;
    progress.setState({ outcome });
  }

  function refuse(reason: string): void {
    feedback('bad');
    narrate(model, reason, true);
  }

  const unsubscribe = match.subscribe((update) => {
    if (update.type === 'move') timeline.enqueue(showMove(update, match.countMoves(), clock.now()));
    else if (update.type === 'refused') {
      showView(match.snapshot(), match.countMoves());
      refuse(refusalText(update.refusal));
    } else {
      timeline.clear();
      showView(update, match.countMoves());
      progress.setState({ outcome: update.outcome });
    }
  });

  return {
    match,
    model,
    progress,
    isOut: { subscribe: model.hud.subscribe, getState: () => model.hud.getState().view.out.includes(seat) },
    move(move) {
      feedback('press');
      if (move.type !== 'swap') model.hud.setState({ choosing: false });
      match.send({ type: 'move', seat, move });
    },
    refuse,
    dispose() {
      unsubscribe();
      timeline.clear();
    },
  };
}
