import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { sentences } from '../../../../i18n/format';
import { useLanguage } from '../../../../i18n/use-language';
import type { SeatSetup } from '../../../../match/seat';
import { onlookers } from '../../../../match/session';
import { Dialog } from '../../../../ui/Dialog';
import { Icon } from '../../../../ui/Icon';
import { Viewport } from '../../../../ui/Viewport';
import { raceMessage } from '../../model/messages';
import { actionName } from '../../model/words';
import type { VolleyPresenter } from '../../presenter/race/volley-presenter';
import { isOut } from '../../rules/position';
import { ActionPicture } from '../ActionPicture';
import { JumpToResult, NeededFaces, useIsPlaying, useLidAnchors } from '../hud-parts';
import { SeatPlate } from '../SeatPlate';
import { TableMessage } from '../TableMessage';
import { TwistLayer } from '../twists/TwistLayer';
import { RaceButtons } from './RaceButtons';
import { ScoreDisplay } from './ScoreDisplay';
import { useRaceControls } from './use-race-controls';

function IdlePause({ onResume }: { onResume(): void }): ReactNode {
  return (
    <Dialog title={t`Still there?`} onClose={onResume}>
      <div className="stack">
        <p>{t`Nobody has pressed for three volleys, so the game is waiting.`}</p>
        <button type="button" className="primary" data-autofocus onClick={onResume}>
          {t`Back to the game`}
        </button>
      </div>
    </Dialog>
  );
}

function Aids({ headStartMs, oneKey }: SeatSetup): ReactNode {
  const aids = [
    headStartMs &&
      t({
        comment: 'Small, on a name plate: an aid for a slower player',
        message: `${headStartMs} ms head start`,
      }),
    oneKey &&
      t({
        comment: 'Small, on a name plate: an aid by which one key does both DUMP and DASH',
        message: `one key`,
      }),
  ].filter(Boolean);
  return aids.length > 0 && <small className="aids">{aids.join(' · ')}</small>;
}

/** How to play a die. In a watched volley an eye joins it, as the raccoon's warning must not take its place. */
function Instruction({ presenter, watched }: { presenter: VolleyPresenter; watched: boolean }): ReactNode {
  const { rules, options } = presenter;
  if (!rules.canDump) return <p>{t`The highest free number wins its slot. On a tie, DASH on GO.`}</p>;
  const isUnlit = options.twist === 'unlit';
  const dump = sentences(
    isUnlit
      ? t({ comment: 'Very short. Followed by DUMP, or Drag it left', message: `Slot full?` })
      : t({ comment: 'Very short. Followed by DUMP, or Drag it left', message: `Slot dark?` }),
    options.hands
      ? t({ comment: 'Very short: drag your die to the dumpster', message: `Drag it left` })
      : actionName('dump'),
  );
  const dash = sentences(
    isUnlit
      ? t({ comment: 'Very short. Followed by DASH, or Drag it there', message: `Slot empty?` })
      : t({ comment: 'Very short. Followed by DASH, or Drag it there', message: `Slot lit?` }),
    options.hands
      ? t({ comment: 'Very short: drag your die to its slot', message: `Drag it there` })
      : actionName('dash'),
  );
  return (
    <p>
      <span>
        <ActionPicture action="dump" /> {dump}
      </span>
      {watched && <Icon name="eye" />}
      <span>
        {dash} <ActionPicture action="dash" />
      </span>
    </p>
  );
}

/** The lid has the middle of the screen, with the dumpster and DUMP on its left, and the plates and DASH on its right. */
export function VolleyHud({ presenter }: { presenter: VolleyPresenter }): ReactNode {
  useLanguage(() => presenter.hud.setState({ caption: null }));
  const { session, options } = presenter;
  const { phase, banners, view, seats } = useStore(presenter.hud);
  const { locked, landed, lidFalling, pausedForIdle, count, watched } = useStore(presenter.race);
  const playing = useIsPlaying(presenter);
  useRaceControls(presenter);
  useLidAnchors(presenter);

  const hasButtons = (seat: number): boolean =>
    session.seats.includes(seat) && !options.hands && !view.winners && !isOut(view, seat);
  const playable = session.seats.some((seat) => landed.includes(seat) && view.held[seat]);
  // One person gets large buttons of their own. Several each have theirs on their plate.
  const [own] = session.seats;
  const alone = session.seats.length === 1;
  const showsFaces = !view.scramble || phase === 'hold' || phase === 'race';
  return (
    <div className="race-hud" data-phase={phase} data-playable={playable}>
      {options.twist && <TwistLayer presenter={presenter} twist={options.twist} />}
      <div className={`race-light ${lidFalling ? 'falling' : phase}`} />
      {banners.some(({ kind }) => kind === 'caught') && <div className="race-light siren" />}
      <TableMessage presenter={presenter} message={raceMessage(presenter, onlookers(session))}>
        <Instruction presenter={presenter} watched={watched} />
      </TableMessage>
      {count !== null && (
        <b key={count} className="table-count" aria-hidden="true">
          {count}
        </b>
      )}
      <NeededFaces presenter={presenter} />
      <Viewport />
      <ScoreDisplay presenter={presenter} />
      <ol className="plates" aria-label={t`Seats`}>
        {session.setup.seats.map((setup, seat) => (
          <SeatPlate
            key={setup.colour}
            presenter={presenter}
            seat={seat}
            locked={locked.includes(seat)}
            face={showsFaces ? seats[seat].face : null}
          >
            <Aids {...setup} />
            {!alone && hasButtons(seat) && <RaceButtons presenter={presenter} seat={seat} />}
          </SeatPlate>
        ))}
      </ol>
      <div className="race-actions">
        {playing && <JumpToResult presenter={presenter} />}
        {alone && hasButtons(own) && <RaceButtons presenter={presenter} seat={own} />}
      </div>
      {phase === 'paused' && pausedForIdle && <IdlePause onResume={() => presenter.setPaused(false)} />}
    </div>
  );
}
