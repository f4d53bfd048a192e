/** A room on the 3D page. None of it is loaded until Play together is pressed or a room's link is opened. */
import { GAMES } from '../../games/definitions';
import { loadScreen } from '../../games/screens';
import type { Seat } from '../../match/rules';
import type { MatchFeed } from '../../net/match-feed';
import { createRemoteSession } from '../../net/remote-session';
import type { RoomClientState } from '../../net/room-client';
import type { Presenter } from '../../presentation/presenter';
import { describePoints } from '../cup/cup-text';
import { showEndingIn3d } from '../cup/ending/show-ending-in-3d';
import { showMatch } from '../match/show-match';
import { matches } from '../match-store';
import { services } from '../services';
import { showOverAlley } from '../show-over-alley';
import { rememberView } from '../view-choice';
import { ResultBar, RoomBar } from './in-match/RoomBar';
import { RoomDetails } from './in-match/RoomDetails';
import { openOnline } from './joining/join';
import { isWatchedScreen, looksAtThisScreen, seatAtResult } from './people/people';
import type { MatchInRoom, RoomViews, WarmUpInRoom } from './room/room-views';

/** Tells the controllers whenever this screen has caught up, so that none of them gives a result away. */
function reportProgress(feed: MatchFeed, { progress }: Presenter): () => void {
  const report = (): void => void (progress.getState().busy || feed.reportMoves());
  const stops = [progress.subscribe(report), feed.subscribe(report)];
  return () => {
    for (const stop of stops) stop();
  };
}

async function show3dMatch({
  client,
  feed,
  seats,
  link,
  cup,
  isCurrent,
  ...actions
}: MatchInRoom): Promise<void> {
  const { game } = feed.setup;
  const [screen, logic] = await Promise.all([loadScreen(game), GAMES[game].load()]);
  if (!isCurrent()) return;
  const isWatchedBy = (seat: Seat): boolean => looksAtThisScreen(client.state.getState(), seat);
  function watchAudience(listener: (watched: boolean) => void): () => void {
    const tell = ({ room, you }: RoomClientState): void => listener(isWatchedScreen(room, you));
    tell(client.state.getState());
    return client.state.subscribe(tell);
  }
  const session = {
    ...createRemoteSession(feed, logic),
    setup: { ...feed.setup, seats },
    isWatchedBy,
    watchAudience,
  };
  showMatch(session, screen, ({ presenter }) => ({
    ...actions,
    describePoints: cup ? describePoints(cup) : undefined,
    bar: <RoomBar client={client} feed={feed} link={link} />,
    roomAtResult: {
      bar: <ResultBar client={client} feed={feed} />,
      details: <RoomDetails client={client} link={link} />,
    },
    // A match that was over before it was opened has been counted already, or was never ours.
    scores: !feed.over,
    score: feed.score,
    resultSeat: (seat, index) => seatAtResult(feed, seat, index),
    onDispose: reportProgress(feed, presenter),
  }));
}

async function showWarmUp({ setup, terms, leave, leaveWarning, isCurrent }: WarmUpInRoom): Promise<void> {
  const screen = await loadScreen(setup.game);
  if (!isCurrent()) return;
  const practice = screen.openPractice?.(setup, services, terms);
  if (practice) showMatch(practice.session, screen, () => ({ leave, leaveWarning, bar: practice.bar }));
  else terms.onDone();
}

const VIEWS_IN_3D: RoomViews = {
  device: '3d',
  show: showOverAlley,
  showEnding: showEndingIn3d,
  showMatch: show3dMatch,
  showWarmUp,
  howToPlay: async ({ game, options }) => (await loadScreen(game)).howToPlay(options),
  // This page has the games' code, so it can tell that an imported file is the same match.
  async storeMatch(result, record) {
    await (record ? matches.add({ ...record, seats: result.seats }, false) : matches.addOnline(result, null));
  },
};

export function openOnlineIn3d(link?: string): Promise<void> {
  // A phone that came to a room through the full game stays in it after a reload.
  rememberView('3d');
  return openOnline(VIEWS_IN_3D, link);
}
