import { t } from '@lingui/core/macro';
import { type ReactNode, useState, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import type { ControllerView } from '../../controller/game-controller';
import { ART } from '../../games/art';
import { GAMES } from '../../games/definitions';
import { translate } from '../../i18n/translate';
import { useLanguage } from '../../i18n/use-language';
import { Dialog } from '../../ui/Dialog';
import { WinPicture } from '../../ui/GamePicture';
import { Icon } from '../../ui/Icon';
import { LanguageField } from '../../ui/LanguageField';
import { PlayerName, seatStyle } from '../../ui/PlayerName';
import { describePoints } from '../cup/cup-text';
import { ResultPanel } from '../match/ResultPanel';
import { RoomDetails } from '../online/in-match/RoomDetails';
import { RoomStatus } from '../online/in-match/RoomStatus';
import { SitNext } from '../online/in-match/SitNext';
import { JunkButtons } from '../online/junk/JunkButtons';
import { EmoteBubble, Emotes } from '../online/people/Emotes';
import { PeopleDialog } from '../online/people/PeopleDialog';
import { PhoneSound } from '../online/people/PhoneSound';
import { canSeeBigScreen, nameOf, seatAtResult } from '../online/people/people';
import { RoomAccess } from '../online/people/RoomAccess';
import { ViewChoice } from '../online/people/ViewChoice';
import type { MatchInRoom } from '../online/room/room-views';
import { currentView, switchView } from '../switch-view';
import { feedback } from './feedback';
import { OwnStanding } from './OwnStanding';

interface ControllerMatchProps extends MatchInRoom {
  view: ControllerView;
  howToPlay: ReactNode;
}

const NEVER_OUT = { getState: () => false, subscribe: () => () => undefined };

/** What surrounds any game on a controller: whose it is, the room's news, the menu and the result. */
export function ControllerMatch(props: ControllerMatchProps): ReactNode {
  useLanguage();
  const { client, feed, seats, view, howToPlay, resultActions, leave, cup } = props;
  const { subscribe, getState } = view.isOut ?? NEVER_OUT;
  const isOut = useSyncExternalStore(subscribe, getState);
  const room = useStore(client.state, (state) => state.room);
  const outcome = useStore(view.progress, (progress) => progress.outcome);
  const isPlain = useStore(currentView) === 'plain';
  const [dialog, setDialog] = useState<'menu' | 'help' | 'people' | null>(null);
  const close = (): void => setDialog(null);
  const own = feed.seats.length > 0 ? seats[feed.seats[0]] : undefined;
  const title = translate(GAMES[feed.setup.game].title);
  return (
    <div className="pad" translate="no" style={own && seatStyle(own.colour)}>
      <header className="pad-head">
        {!outcome && (
          <button
            type="button"
            className="round"
            data-menu
            aria-label={t`Menu`}
            onClick={() => setDialog('menu')}
          >
            <Icon name="menu" />
          </button>
        )}
        <h1>{own ? <PlayerName {...own} /> : title}</h1>
        {canSeeBigScreen(room) && !outcome && (
          <button type="button" onClick={() => switchView(isPlain ? 'controller' : 'plain')}>
            {isPlain
              ? t({
                  comment: "A button beside the player's name, at the top of a phone. Keep it short.",
                  message: `Use the big screen`,
                })
              : t({
                  comment: "A button beside the player's name, at the top of a phone. Keep it short.",
                  message: `Show the table`,
                })}
          </button>
        )}
      </header>
      <section className="pad-news" aria-label={t`Room`}>
        {own && !outcome && <OwnStanding cup={cup} seat={feed.seats[0]} score={feed.score} />}
        <RoomStatus client={client} feed={feed} />
        {outcome && <EmoteBubble client={client} />}
      </section>
      {!own && !outcome && (
        <div className="stack">
          <SitNext client={client} />
          <RoomAccess client={client} />
        </div>
      )}
      {outcome ? (
        <ResultPanel
          seats={seats.map((seat, index) => seatAtResult(feed, seat, index))}
          outcome={outcome}
          here={feed.seats}
          actions={[...resultActions, leave]}
          score={feed.score}
          describePoints={cup ? describePoints(cup) : undefined}
          details={<RoomDetails client={client} link={props.link} />}
        >
          <WinPicture art={ART[feed.setup.game]} />
        </ResultPanel>
      ) : (
        view.element
      )}
      {(isOut || !own) && !outcome && canSeeBigScreen(room) && (
        <JunkButtons client={client} onToss={() => feedback('throw')} />
      )}
      {dialog === 'menu' && (
        <Dialog title={title} onClose={close}>
          <div className="stack">
            <button type="button" className="primary" onClick={close}>
              {t`Back to the game`}
            </button>
            <button type="button" onClick={() => setDialog('help')}>
              {t`How to play`}
            </button>
            <button type="button" onClick={() => setDialog('people')}>
              {t`People`} <small>{t`${{ name: nameOf(room, room.host) }} is the host`}</small>
            </button>
            <ViewChoice client={client} />
            <PhoneSound />
            <LanguageField />
            <Emotes client={client} />
            <button type="button" onClick={leave.run}>
              {leave.label}
            </button>
          </div>
        </Dialog>
      )}
      {dialog === 'help' && (
        <Dialog title={t`How to play ${{ game: title }}`} wide onClose={close}>
          {howToPlay}
        </Dialog>
      )}
      {dialog === 'people' && <PeopleDialog client={client} onClose={close} />}
    </div>
  );
}
