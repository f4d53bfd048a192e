import type { ReactNode } from 'react';
import { FaceChart } from '../../ui/FaceChart';
import { MuteButton } from '../../ui/MuteButton';
import { useSettings } from '../../ui/use-settings';
import { INITIAL_STATE } from '../presenter/state';
import { TRICK_TEXT } from '../presenter/text';
import { TRICKS } from '../world/trick-points';
import type { ControlProps } from './control-props';
import { DiceChooser } from './DiceChooser';

function TrickBests(): ReactNode {
  const { trickBests } = useSettings();
  return (
    <>
      <h2>Best trick shots</h2>
      <ul className="tricks">
        {TRICKS.map((trick) => (
          <li key={trick} className={trickBests[trick] ? 'done' : undefined} title={TRICK_TEXT[trick].how}>
            {TRICK_TEXT[trick].name} <b>{trickBests[trick] ?? '–'}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

export function SidePanel({ onLeave, ...props }: ControlProps & { onLeave(): void }): ReactNode {
  const { presenter, state } = props;
  return (
    <div className="free-panel" id="free-panel">
      <div className="field">
        <h1>Free Roll</h1>
        <MuteButton />
        <button type="button" onClick={onLeave}>
          Main menu
        </button>
      </div>
      <DiceChooser {...props} />
      <TrickBests />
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
      <small>Only fresh dice count, and not if you move them before they rest.</small>
    </div>
  );
}
