import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { DieFace } from '../../ui/DieFace';
import { FaceChart } from '../../ui/FaceChart';
import { MuteButton } from '../../ui/MuteButton';
import { useKeys } from '../../ui/use-keys';
import { Viewport } from '../../ui/Viewport';
import type { FreeRollPresenter } from '../presenter/presenter';
import { type FreeRollState, INITIAL_STATE, TRICK_NAMES, totalOf } from '../presenter/state';
import { DiceChooser } from './DiceChooser';
import './free-roll.css';
import { type CaptureSources, ThrowBar } from './ThrowBar';

const SHOWN_FACES = 12;

function Total({ last, phase }: FreeRollState): ReactNode {
  if (!last || phase === 'rolling') {
    return (
      <div className="status total">
        <p className="headline">{phase === 'rolling' || phase === 'slow' ? 'Rolling…' : 'Free Roll'}</p>
        <p className="caption">Drag the dice to shake and fling them. Drag elsewhere to look around.</p>
      </div>
    );
  }
  const { faces } = last.clip;
  return (
    <div className="status total">
      <p className="headline">Total {totalOf(last)}</p>
      <p className="caption">
        {faces.length > SHOWN_FACES
          ? `${faces.length} dice, ${(totalOf(last) / faces.length).toFixed(2)} on average`
          : faces.map((face, die) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: dice are numbered
              <DieFace key={die} face={face} colour={last.colours[die % last.colours.length]} />
            ))}
      </p>
    </div>
  );
}

interface FreeRollScreenProps {
  presenter: FreeRollPresenter;
  capture: CaptureSources;
  onLeave(): void;
}

export function FreeRollScreen({ presenter, capture, onLeave }: FreeRollScreenProps): ReactNode {
  const state = useStore(presenter.state);
  useKeys({ Space: () => presenter.roll() });
  return (
    <div className="match">
      <div className="free-panel">
        <div className="field">
          <h1>Free Roll</h1>
          <MuteButton />
          <button type="button" onClick={onLeave}>
            Main menu
          </button>
        </div>
        <DiceChooser presenter={presenter} state={state} />
        <div className="field">
          <h2>Are the dice fair?</h2>
          <button
            type="button"
            className="quiet"
            onClick={() => presenter.state.setState({ counts: INITIAL_STATE.counts })}
          >
            Reset counts
          </button>
        </div>
        <FaceChart counts={state.counts} />
      </div>
      <div className="match-table">
        <Total {...state} />
        <Viewport>
          {state.newTricks.length > 0 && (
            <div className="banner">
              <strong>{state.newTricks.map((trick) => `${TRICK_NAMES[trick]}!`).join(' ')}</strong>
            </div>
          )}
        </Viewport>
        <ThrowBar presenter={presenter} state={state} capture={capture} />
      </div>
    </div>
  );
}
