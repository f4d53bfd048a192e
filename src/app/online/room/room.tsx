/** Switches the page between a room's lobby and its matches, until the player leaves the room. */

import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { ART } from '../../../games/art';
import { GAMES } from '../../../games/definitions';
import { translate } from '../../../i18n/translate';
import type { MatchSetup } from '../../../match/record';
import { toSeatSetup } from '../../../net/lobby-seat';
import type { MatchFeed } from '../../../net/match-feed';
import type { RoomClient } from '../../../net/room-client';
import type { FinishedMatch, RoomView } from '../../../net/server-messages';
import { GoalPicture } from '../../../ui/GamePicture';
import { clock } from '../../clock';
import { createShownEnding } from '../../cup/ending/shown-ending';
import type { LeaveWarning } from '../../current-screen';
import { markWarmedUp, needsWarmUp } from '../../match/warm-ups';
import type { MenuItem } from '../../menus/Title';
import { currentRoute, leaveQuestion, navigate, relabelRoute } from '../../navigation';
import { hashOf, type Route, TITLE } from '../../routes';
import { cupScreenOf, noteOwnWin } from '../cup/follow-cup';
import { RoomBetweenGames } from '../cup/RoomBetweenGames';
import { RoomEnding } from '../cup/RoomEnding';
import { askedNameOf, playedOnline } from '../identity/online-seats';
import { forgetPlace, leaveTab, rememberPlace } from '../identity/saved-identity';
import { Lobby } from '../lobby/Lobby';
import { isAtPage, isPageSeated, leavingCosts } from '../people/people';
import { watchConnection } from './connection-news';
import { hostsChoice } from './follow-host';
import { watchRoomNews } from './room-news';
import type { RoomViews } from './room-views';

/** Time to see who won a cup's game. Nobody may be sitting at the big screen to press on. */
const CUP_RESULT_MS = 7000;

/** Someone who comes back to a match of their own that has ended sees how it ended. In a cup, the standings show that. */
function isWorthShowing(match: MatchFeed | null | undefined, { cup }: RoomView): match is MatchFeed {
  return !!match && (!match.over || (match.seats.length > 0 && !cup));
}

/** It is kept for a whole match, during which the language may change. */
function menuItem(label: MessageDescriptor, run: () => void, afterMs?: number): MenuItem {
  return {
    get label() {
      return translate(label);
    },
    run,
    afterMs,
  };
}

export function stayInRoom(client: RoomClient, views: RoomViews): void {
  const { state, send } = client;
  const { code } = state.getState().room;
  const route: Route = { screen: 'online', link: `room=${code}` };
  const link = new URL(hashOf(route), location.href).href;
  let inRoom = true;
  let showing: 'lobby' | 'warm-up' | 'match' = 'lobby';

  function giveUpPlace(): void {
    forgetPlace(state.getState().token);
    client.leave();
  }

  function leaveWarning(): LeaveWarning | null {
    const text = leavingCosts(state.getState());
    const title = state.getState().room.players ? t`Leave this match?` : t`Leave this room?`;
    return text === null ? null : { title, text, onLeave: giveUpPlace };
  }

  function leave(): void {
    const warning = leaveWarning();
    if (warning) leaveQuestion.setState({ ...warning, route: TITLE }, true);
    else navigate(TITLE);
  }

  function showLobby(): void {
    showing = 'lobby';
    const { cup } = state.getState().room;
    if (cup?.upcoming.length === 0) {
      const ending = createShownEnding(cup, clock);
      const overlay = (
        <RoomEnding client={client} ending={ending} hasScene={views.device === '3d'} onLeave={leave} />
      );
      views.showEnding(ending, overlay, leaveWarning);
      return;
    }
    const Panel = cup ? RoomBetweenGames : Lobby;
    views.show(
      <Panel client={client} howToPlay={views.howToPlay} afterWarmUp={afterWarmUp} onLeave={leave} />,
      leaveWarning,
    );
  }

  /** The seats of the next match that are played from this page. */
  function ownSeats(): MatchSetup['seats'] {
    const { room, you } = state.getState();
    const seats = room.seats.flatMap((seat) => {
      const person = room.people.find(({ id }) => id === seat.person);
      return person && isAtPage(person, you) ? [toSeatSetup(seat, person.name)] : [];
    });
    return playedOnline(seats, [...seats.keys()], room.people);
  }

  function afterWarmUp(
    { game, options }: Pick<MatchSetup, 'game' | 'options'>,
    then?: (hasWarmedUp: boolean) => void,
  ): void {
    const setup = { game, options, seats: GAMES[game].warmUpFor?.(options) ? ownSeats() : [] };
    if (!needsWarmUp(setup)) {
      then?.(false);
      return;
    }
    function onDone(): void {
      markWarmedUp(setup);
      showLobby();
      then?.(true);
    }
    showing = 'warm-up';
    void views.showWarmUp({
      client,
      setup,
      terms: {
        isWarmUp: true,
        goal: <GoalPicture art={ART[game]} goal={GAMES[game].goal} />,
        onDone,
      },
      leave: menuItem(msg`Back to the room`, showLobby),
      leaveWarning,
      isCurrent: () => inRoom && showing === 'warm-up',
    });
  }

  function followHost(before: RoomView): void {
    const { room, you } = state.getState();
    // A cup's final is still being shown when the room hears of its end.
    const isOnFinal = showing === 'match' && room.cup?.id === before.cup?.id;
    if (cupScreenOf(room) !== cupScreenOf(before) && !isOnFinal) showLobby();
    if (room.cup || before.cup) return;
    const choice = room.host === you ? null : hostsChoice(before, room);
    const isOnPhonesResult = showing === 'match' && views.device === 'controller';
    if (choice === 'rematch' && isOnPhonesResult && isPageSeated(room, you)) playAgain();
    if (choice !== 'another-game') return;
    if (isOnPhonesResult) showLobby();
    // Someone who is ready already won't press Ready again, so their warm-up starts now.
    if (showing === 'lobby' && room.people.some(({ id, ready }) => id === you && ready)) afterWarmUp(room);
  }

  /** It asks for whatever the page's part in the room is by then, which may have changed during the match. */
  function playAgain(): void {
    const { room, you } = state.getState();
    if (isPageSeated(room, you)) send({ type: 'ready', ready: true });
    else if (room.host === you) send({ type: 'start' });
    else send({ type: 'sit', seated: true });
    showLobby();
  }

  function openMatch(feed: MatchFeed): void {
    const { room, you } = state.getState();
    const isPlayer = feed.seats.length > 0 || room.host === you;
    const resultActions: MenuItem[] = room.cup
      ? [menuItem(msg`Standings`, showLobby, CUP_RESULT_MS)]
      : [
          menuItem(isPlayer ? msg`Rematch` : msg`Play the next match`, playAgain),
          menuItem(msg`Back to the room`, showLobby),
        ];
    const isCurrent = (): boolean => inRoom && state.getState().match === feed;
    const leaveItem = menuItem(msg`Leave the room`, leave);
    const seats = playedOnline(feed.setup.seats, feed.seats, room.people);
    showing = 'match';
    void views.showMatch({
      client,
      feed,
      seats,
      link,
      cup: room.cup,
      resultActions,
      leave: leaveItem,
      leaveWarning,
      isCurrent,
    });
  }

  /** If it can't be stored now, the room sends it again at the next connection. */
  function store({ match, id, setup, outcome, record, ownSeats }: FinishedMatch): void {
    const seats = playedOnline(setup.seats, ownSeats, state.getState().room.people);
    views.storeMatch({ id, ...setup, seats, outcome }, record).then(
      () => send({ type: 'saved', match }),
      () => undefined,
    );
  }

  function remember(): void {
    const { room, you, token } = state.getState();
    rememberPlace({
      code,
      token,
      name: askedNameOf(room.people.find(({ id }) => id === you) ?? { name: '' }),
    });
  }

  const stopNews = watchRoomNews(client);
  const stopWatchingConnection = watchConnection(client);
  const stopWatchingRoom = state.subscribe(({ match, token, finished, room }, before) => {
    if (room !== before.room) {
      followHost(before.room);
      noteOwnWin(state.getState());
    }
    if (token !== before.token) {
      forgetPlace(before.token);
      remember();
    }
    for (const each of finished) if (!before.finished.includes(each)) store(each);
    if (match === before.match) return;
    if (isWorthShowing(match, room)) openMatch(match);
    // The page slept through the end of the match that it shows, and through all of another.
    else if (showing === 'match') showLobby();
  });
  const stopWatchingRoute = currentRoute.subscribe(() => {
    inRoom = false;
    stopNews();
    stopWatchingConnection();
    stopWatchingRoom();
    stopWatchingRoute();
    leaveTab();
    const { ended, token } = state.getState();
    if (ended?.code === 'place-gone') forgetPlace(token);
    // A dropped file leads elsewhere without asking, so the place is kept if there was anything to ask about.
    if (ended || leaveWarning()) client.close();
    else giveUpPlace();
  });

  // The address bar holds the room's link, so that a reload comes back to it.
  relabelRoute(route);
  const { match, finished, room } = state.getState();
  remember();
  noteOwnWin(state.getState());
  finished.forEach(store);
  showLobby();
  if (isWorthShowing(match, room)) openMatch(match);
}
