import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { SeatSetup } from '../../../../match/seat';
import { Dialog } from '../../../../ui/Dialog';
import { Viewport } from '../../../../ui/Viewport';
import type { VolleyPresenter } from '../../presenter/race/volley-presenter';
import { isOut } from '../../rules/position';
import { Banners, JumpToResult, useIsPlaying } from '../hud-parts';
import { SeatPlate } from '../SeatPlate';
import { OwnNotes } from './OwnNotes';
import { RaceButtons } from './RaceButtons';
import { RaceStatus } from './RaceStatus';
import { useRaceControls } from './use-race-controls';

function IdlePause({ onResume }: { onResume(): void }): ReactNode {
  return (
    <Dialog title="Still there?" onClose={onResume}>
      <div className="stack">
        <p>Nobody has pressed for three volleys, so the game is waiting.</p>
        <button type="button" className="primary" onClick={onResume}>
          Back to the game
        </button>
      </div>
    </Dialog>
  );
}

function Aids({ headStartMs, oneKey }: SeatSetup): ReactNode {
  const aids = [headStartMs && `${headStartMs} ms head start`, oneKey && 'one key'].filter(Boolean);
  return aids.length > 0 && <small className="aids">{aids.join(' · ')}</small>;
}

/** The lid has the screen. On a wide one, all else is in a column over the dumpster. */
export function VolleyHud({ presenter }: { presenter: VolleyPresenter }): ReactNode {
  const { session, options } = presenter;
  const { phase, banners, view } = useStore(presenter.hud);
  const { locked, landed, lidFalling, pausedForIdle } = useStore(presenter.race);
  const playing = useIsPlaying(presenter);
  useRaceControls(presenter);

  const hasButtons = (seat: number): boolean =>
    session.seats.includes(seat) && !options.hands && !view.winners && !isOut(view, seat);
  const playable = session.seats.some((seat) => landed.includes(seat) && view.held[seat]);
  // One person gets large buttons of their own. Several each have theirs on their plate.
  const alone = session.seats.length === 1;
  return (
    <div className={view.winners ? 'race-hud over' : 'race-hud'} data-phase={phase} data-playable={playable}>
      <div className={`race-light ${lidFalling ? 'falling' : phase}`} />
      {banners.some(({ kind }) => kind === 'caught') && <div className="race-light siren" />}
      <RaceStatus presenter={presenter} />
      <Banners banners={banners} />
      <OwnNotes presenter={presenter} />
      <Viewport />
      <ol className="plates" aria-label="Seats">
        {session.setup.seats.map((setup, seat) => (
          <SeatPlate key={setup.colour} presenter={presenter} seat={seat} locked={locked.includes(seat)}>
            <Aids {...setup} />
            {!alone && hasButtons(seat) && <RaceButtons presenter={presenter} seat={seat} />}
          </SeatPlate>
        ))}
      </ol>
      <div className="race-actions">
        {playing && <JumpToResult presenter={presenter} />}
        {alone && hasButtons(session.seats[0]) && (
          <RaceButtons presenter={presenter} seat={session.seats[0]} />
        )}
      </div>
      {phase === 'paused' && pausedForIdle && <IdlePause onResume={() => presenter.setPaused(false)} />}
    </div>
  );
}
