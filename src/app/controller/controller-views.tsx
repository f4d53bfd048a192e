/** A room on the controller's page. */
import { Trans } from '@lingui/react/macro';
import { type BigScreenWatch, createBigScreenWatch } from '../../controller/big-screen-watch';
import { championOf } from '../../cup/standings';
import { controllerOf } from '../../games/controllers';
import { createRemoteMatch } from '../../net/remote-session';
import type { RoomClient } from '../../net/room-client';
import { identifySeats } from '../../storage/players';
import { announce } from '../../ui/Announcer';
import { stickOn } from '../../ui/Sticker';
import { clock } from '../clock';
import { showScreen } from '../current-screen';
import { matches } from '../match-store';
import { canSeeBigScreen } from '../online/people/people';
import type { MatchInRoom, RoomViews, WarmUpInRoom } from '../online/room/room-views';
import { currentView } from '../switch-view';
import { ControllerMatch } from './ControllerMatch';
import { feedback } from './feedback';

/** The plain table stands in for the big screen while there is none, or it is disconnected. */
function followBigScreen({ state }: RoomClient, watch: BigScreenWatch): () => void {
  const update = (): void =>
    watch.setWanted(currentView.getState() === 'controller' && canSeeBigScreen(state.getState().room));
  const stops = [state.subscribe(update), currentView.subscribe(update), watch.dispose];
  update();
  return () => {
    for (const stop of stops) stop();
  };
}

async function showMatch(inRoom: MatchInRoom): Promise<void> {
  const { client, feed, leaveWarning } = inRoom;
  const controller = controllerOf(feed.setup.game);
  const seats = identifySeats(inRoom.seats, []);
  const match = { ...createRemoteMatch(feed, controller.network), setup: { ...feed.setup, seats } };
  const bigScreen = createBigScreenWatch(client.bigScreen, feed.number, clock);
  const stopFollowing = followBigScreen(client, bigScreen);
  // These numbers only vary a throw's gesture. The server decides how the die falls.
  const view = controller.openMatch(match, { clock, random: Math.random, bigScreen, feedback, announce });
  const stopWatchingResult = view.progress.subscribe(({ outcome }, before) => {
    if (!outcome || before.outcome) return;
    if (outcome.winners.some((seat) => feed.seats.includes(seat))) feedback('win');
    if (outcome.loser !== undefined) stickOn(seats[outcome.loser], Date.now());
  });
  const howToPlay = controller.howToPlay(feed.setup.options);
  showScreen({
    scene: null,
    overlay: <ControllerMatch {...inRoom} seats={seats} view={view} howToPlay={howToPlay} />,
    leaveWarning,
    dispose() {
      stopWatchingResult();
      view.dispose();
      stopFollowing();
    },
  });
}

/** No match has this number, so the warm-up never follows the big screen. */
const NO_MATCH = -1;

async function showWarmUp({ client, setup, terms, leaveWarning, isCurrent }: WarmUpInRoom): Promise<void> {
  const openWarmUp = await controllerOf(setup.game).loadWarmUp?.();
  if (!isCurrent()) return;
  if (!openWarmUp) return terms.onDone();
  const bigScreen = createBigScreenWatch(client.bigScreen, NO_MATCH, clock);
  const view = openWarmUp(setup, { clock, random: Math.random, bigScreen, feedback, announce }, terms);
  showScreen({
    scene: null,
    overlay: (
      <div className="pad" translate="no">
        <header className="pad-head">
          <h1>
            <Trans>Warm-up</Trans>
          </h1>
        </header>
        {view.element}
      </div>
    ),
    leaveWarning,
    dispose() {
      view.dispose();
      bigScreen.dispose();
    },
  });
}

const showEnding: RoomViews['showEnding'] = ({ store }, overlay, leaveWarning) => {
  const cheer = (): void => championOf(store.getState().cup) && feedback('win');
  showScreen({ scene: null, overlay, leaveWarning, dispose: store.subscribe(cheer) });
  cheer();
};

export const CONTROLLER_VIEWS: RoomViews = {
  device: 'controller',
  show: (overlay, leaveWarning) =>
    showScreen({ scene: null, overlay, leaveWarning, dispose: () => undefined }),
  showEnding,
  showMatch,
  showWarmUp,
  howToPlay: async ({ game, options }) => controllerOf(game).howToPlay(options),
  storeMatch: matches.addOnline,
};
