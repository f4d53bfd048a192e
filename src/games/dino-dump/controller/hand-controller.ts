/** Follows Dino Dump for one hand. A flip and the last move wait until the big screen has shown them. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { ControllerServices } from '../../../controller/game-controller';
import type { MoveUpdate, SyncUpdate } from '../../../match/protocol';
import type { Outcome } from '../../../match/rules';
import type { RemoteMatch } from '../../../net/remote-session';
import { countOf, inSentence } from '../../../presentation/names';
import { createTimeline, type Script } from '../../../presentation/timeline';
import { seatsToMove } from '../rules/plays';
import type { DinoEvent, DinoView, SeatMove } from '../rules/types';
import { describePlay, ordinal } from '../text';
import type { DinoTypes } from '../types';

export interface HandState {
  view: DinoView;
  /** Whether this page's seat may choose a move now. */
  choosing: boolean;
  caption: { text: string; bad?: boolean };
  outcome: Outcome | null;
}

export interface HandController {
  match: RemoteMatch<DinoTypes>;
  state: StoreApi<HandState>;
  move(move: SeatMove): void;
  /** Tells the player why the chosen cards can't be played. */
  refuse(reason: string): void;
  dispose(): void;
}

const BIG_SCREEN_MS = 12_000;
/** On the plain view, the last move stays this long before the result covers it. */
const LAST_MOVE_SECONDS = 1.8;

function describeEvent(event: DinoEvent, names: string[]): string | null {
  const name = 'seat' in event ? names[event.seat] : '';
  switch (event.type) {
    case 'deal':
      return 'The cards are dealt.';
    case 'play':
      return `${name} plays ${describePlay(event.cards)}.`;
    case 'flip':
      return `${name} flips ${describePlay([event.card])}: ${event.fits ? 'it fits!' : 'no good.'}`;
    case 'pick-up':
      return `${name} picks up ${countOf(event.cards.length, 'card')}.`;
    case 'burn':
      return 'The pile burns.';
    case 'out':
      return `${name} is out ${ordinal(event.place)}.`;
    default:
      return null;
  }
}

export function createHandController(
  match: RemoteMatch<DinoTypes>,
  { clock, bigScreen, vibrate, announce }: ControllerServices,
): HandController {
  const [seat] = match.seats;
  const names = match.setup.seats.map(({ name }) => inSentence(name));
  const timeline = createTimeline(clock);
  const state = createStore<HandState>(() => ({
    view: match.snapshot().view,
    choosing: false,
    caption: { text: '' },
    outcome: null,
  }));

  function say(text: string, bad = false): void {
    state.setState({ caption: { text, bad } });
    announce(text);
  }

  function showView({ view }: SyncUpdate<DinoTypes> | MoveUpdate<DinoTypes>, moves: number): void {
    const choosing = moves === match.countMoves() && seatsToMove(view).includes(seat);
    if (choosing && !state.getState().choosing) {
      vibrate('turn');
      announce('Your turn.');
    }
    state.setState({ view, choosing });
  }

  function* showMove(update: MoveUpdate<DinoTypes>, moves: number, arrivedAt: number): Script {
    const { events, outcome } = update;
    const isReveal = outcome !== null || events[0].type === 'flip';
    if (isReveal) yield* bigScreen.untilShown(moves, arrivedAt + BIG_SCREEN_MS);
    const text = events.flatMap((event) => describeEvent(event, names) ?? []).join(' ');
    if (text) say(text);
    showView(update, moves);
    if (outcome && !bigScreen.following.getState()) yield LAST_MOVE_SECONDS;
    state.setState({ outcome });
  }

  function refuse(reason: string): void {
    vibrate('bad');
    say(reason, true);
  }

  const unsubscribe = match.subscribe((update) => {
    if (update.type === 'move') timeline.enqueue(showMove(update, match.countMoves(), clock.now()));
    else if (update.type === 'refused') {
      showView(match.snapshot(), match.countMoves());
      refuse(update.message);
    } else {
      timeline.clear();
      showView(update, match.countMoves());
      state.setState({ outcome: update.outcome });
    }
  });

  return {
    match,
    state,
    move(move) {
      if (move.type !== 'swap') state.setState({ choosing: false });
      match.send({ type: 'move', seat, move });
    },
    refuse,
    dispose() {
      unsubscribe();
      timeline.clear();
    },
  };
}
