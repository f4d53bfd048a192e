import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Dialog } from '../../../ui/Dialog';
import { Viewport } from '../../../ui/Viewport';
import type { DicePresenter } from '../presenter/presenter';
import { Actions } from './Actions';
import { SeatPlate } from './SeatPlate';
import { StatusBar } from './StatusBar';
import { useDiceControls } from './use-dice-controls';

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

export function DiceHud({ presenter }: { presenter: DicePresenter }): ReactNode {
  const { session, realTime } = presenter;
  const shown = useStore(presenter.shown);
  const over = useStore(presenter.progress, (progress) => progress.outcome !== null);
  const playing = session.kind !== 'replay' && !over;
  const { banner, phase } = shown;
  useDiceControls(presenter, playing);
  return (
    <div className="dice-hud" data-phase={phase}>
      {realTime && <div className={`race-light ${phase}`} />}
      {banner?.kind === 'caught' && <div className="race-light siren" />}
      <StatusBar presenter={presenter} shown={shown} />
      <div className="dice-middle">
        <Viewport>
          {banner && (
            <div key={banner.title + banner.text} className={`banner ${banner.kind}`}>
              <strong>{banner.title}</strong>
              <span>{banner.text}</span>
            </div>
          )}
        </Viewport>
        {playing && <Actions presenter={presenter} shown={shown} />}
      </div>
      <ol className="plates" aria-label="Seats">
        {session.setup.seats.map(({ colour }, seat) => (
          <SeatPlate key={colour} presenter={presenter} shown={shown} seat={seat} />
        ))}
      </ol>
      {phase === 'paused' && shown.pausedForIdle && <IdlePause onResume={() => presenter.setPaused(false)} />}
    </div>
  );
}
