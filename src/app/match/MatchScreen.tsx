import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { StoreApi } from 'zustand/vanilla';
import { GAMES } from '../../games/definitions';
import { translate } from '../../i18n/translate';
import { useLanguage } from '../../i18n/use-language';
import type { SeatSetup } from '../../match/seat';
import { celebrates, onlookers, type Session } from '../../match/session';
import { Confetti } from '../../ui/Confetti';
import { Dialog } from '../../ui/Dialog';
import { exportRecord } from '../../ui/download';
import { FullScreenButton } from '../../ui/FullScreenButton';
import type { ChallengeResult, MatchView } from '../../ui/game-screen';
import { Icon } from '../../ui/Icon';
import { MuteButton } from '../../ui/MuteButton';
import { useKeys } from '../../ui/use-keys';
import { peopleOf } from '../../ui/use-players';
import { useWakeLock } from '../../ui/use-wake-lock';
import { Viewport } from '../../ui/Viewport';
import { VideoDialog, type VideoRequest } from '../../video/VideoDialog';
import { SettingsDialog } from '../menus/SettingsDialog';
import type { MenuItem } from '../menus/Title';
import { MenuButton } from '../menus/Title';
import { pictureShows } from '../PictureWatch';
import { ResultPanel, type ScoreProps } from './ResultPanel';
import { useVideoOffers } from './use-video-offers';

export interface MatchScreenProps extends ScoreProps {
  session: Session;
  view: MatchView;
  howToPlay: ReactNode;
  /** What the result panel offers. With none, as in a replay, there is no panel. */
  resultActions?: MenuItem[];
  /** What the result did for the player's progress. Its actions come in place of `resultActions`. */
  challengeResult: StoreApi<ChallengeResult | null>;
  leave: MenuItem;
  /** In a cup: goes on to the next game without finishing this one. */
  skip?: MenuItem;
  /** A strip under the HUD, such as a replay's controls. */
  bar?: ReactNode;
  /** What a room adds to the result: a strip under it, and a part of its Details. */
  roomAtResult?: { bar: ReactNode; details: ReactNode };
  /** Who the result names for a seat, if that may have changed since the match was opened. */
  resultSeat?(seat: SeatSetup, index: number): SeatSetup;
}

type MatchDialog = 'menu' | 'help' | 'settings';

/** What surrounds any game: its menu, its help and its result. */
export function MatchScreen({
  session,
  view,
  howToPlay,
  resultActions,
  challengeResult,
  leave,
  skip,
  bar,
  roomAtResult,
  resultSeat,
  ...scoreProps
}: MatchScreenProps): ReactNode {
  useLanguage();
  const { presenter } = view;
  const { game, seats } = session.setup;
  const title = translate(GAMES[game].title);
  const outcome = useStore(presenter.progress, (progress) => progress.outcome);
  const challenge = useStore(challengeResult);
  // Closing a dialog returns to the one that opened it, so that a race resumes only from the pause menu.
  const [dialogs, setDialogs] = useState<MatchDialog[]>([]);
  const open = dialogs.at(-1) ?? null;
  const setOpen = (dialog: MatchDialog): void => setDialogs([...dialogs, dialog]);
  const record = session.record();
  const close = (): void => setDialogs(dialogs.slice(0, -1));
  // A replay has its own pause button, and an online match waits for nobody.
  const canPause = session.setPaused !== undefined;
  const [video, setVideo] = useState<VideoRequest | null>(null);
  const videos = useVideoOffers(view, setVideo);
  const isRace = GAMES[game].usesActionKeys === true;
  const blind = useStore(pictureShows, (shows) => isRace && !shows);
  const pauses = (open !== null || video !== null || blind) && canPause;

  useWakeLock(!outcome && !pauses);
  useKeys({ Escape: () => setOpen('menu') });
  useEffect(() => {
    if (!pauses) return undefined;
    presenter.setPaused(true);
    return () => presenter.setPaused(false);
  }, [pauses, presenter]);
  useEffect(() => {
    const interrupt = (): void => {
      if (!canPause || presenter.progress.getState().outcome) return;
      // At once, as a hidden page may not render again for some time.
      presenter.setPaused(true);
      setDialogs((already) => (already.length > 0 ? already : ['menu']));
    };
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('visibilitychange', () => document.hidden && interrupt(), { signal });
    // A window without the focus gets no keys.
    if (isRace) window.addEventListener('blur', interrupt, { signal });
    return () => listening.abort();
  }, [canPause, isRace, presenter]);

  const { highlight } = presenter;
  const replayHighlight = highlight && record ? [{ label: highlight.label, run: highlight.replay }] : [];
  const [next, second, ...others] = challenge?.actions ?? resultActions ?? [];

  return (
    <div className="match">
      <h1 className="unseen">{title}</h1>
      {outcome && resultActions ? (
        <>
          <ResultPanel
            seats={resultSeat ? seats.map(resultSeat) : seats}
            outcome={outcome}
            here={onlookers(session)}
            headline={challenge?.headline}
            lesson={challenge?.lesson}
            {...scoreProps}
            summary={challenge?.note || view.summary}
            actions={[next, second, leave].filter(Boolean)}
            moreActions={[
              ...others,
              ...replayHighlight,
              ...videos.onResult,
              ...(record ? [{ label: t`Export the record`, run: () => exportRecord(record) }] : []),
              { label: t`Settings`, run: () => setOpen('settings') },
            ]}
            details={
              <>
                {roomAtResult?.details}
                {challenge?.details}
                {view.details}
              </>
            }
          >
            <Viewport>{view.resultHud}</Viewport>
          </ResultPanel>
          {roomAtResult?.bar}
          {celebrates({ seats: onlookers(session) }, outcome.winners) && (
            <Confetti colours={outcome.winners.map((seat) => seats[seat].colour)} />
          )}
        </>
      ) : (
        <>
          <div className="corner">
            <button
              type="button"
              className="round"
              data-menu
              aria-label={t`Menu`}
              onClick={() => setOpen('menu')}
            >
              <Icon name="menu" />
            </button>
            <button
              type="button"
              className="round"
              aria-label={t`How to play`}
              onClick={() => setOpen('help')}
            >
              <Icon name="help" />
            </button>
            <MuteButton />
          </div>
          {/* Text that the browser has translated no longer follows the game, so the counts would stand still. */}
          <div className="match-table" translate="no">
            {view.hud}
            {bar}
          </div>
        </>
      )}
      {open === 'menu' && (
        <Dialog title={pauses ? t`Paused` : t`Menu`} onClose={close}>
          <div className="stack">
            <button type="button" className="primary" data-autofocus onClick={close}>
              {t`Back to the game`}
            </button>
            <button type="button" onClick={() => setOpen('help')}>
              {t`How to play`}
            </button>
            <button type="button" onClick={() => setOpen('settings')}>
              {t`Settings`}
            </button>
            <FullScreenButton />
            {videos.inPlay && <MenuButton item={videos.inPlay} />}
            {record && (
              <button type="button" onClick={() => exportRecord(record)}>
                {t`Export the record`}
              </button>
            )}
            {skip && !outcome && <MenuButton item={skip} />}
            <button type="button" onClick={leave.run}>
              {leave.label}
            </button>
          </div>
        </Dialog>
      )}
      {open === 'help' && (
        <Dialog title={t`How to play ${{ game: title }}`} wide onClose={close}>
          {howToPlay}
        </Dialog>
      )}
      {video && <VideoDialog request={video} onClose={() => setVideo(null)} />}
      {open === 'settings' && <SettingsDialog people={peopleOf(session)} onClose={close} />}
    </div>
  );
}
