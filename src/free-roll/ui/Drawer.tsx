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

export const VIEWS = [
  ['alley', 'All'],
  ['tray', 'Lid'],
  ['dumpster', 'Dumpster'],
  ['ground', 'Cans'],
] as const;

/** What few people need at first: the choice of dice, the lesser toys, the views, the scores and the chart. */
export function Drawer(props: ControlProps): ReactNode {
  const { presenter, actions, state } = props;
  return (
    <div className="free-panel" id="free-panel">
      <DiceChooser {...props} />
      <div className="button-row">
        <button
          type="button"
          aria-pressed={state.scoop}
          title="Pick up a handful instead of one die"
          onClick={() => presenter.state.setState({ scoop: !state.scoop })}
        >
          Scoop
        </button>
        <button type="button" onClick={() => actions.shake()}>
          Shake
        </button>
        <button type="button" onClick={() => actions.stackTins()}>
          Stack cans
        </button>
        <MuteButton />
      </div>
      <fieldset className="button-row" aria-label="View">
        {VIEWS.map(([id, label]) => (
          <button
            key={id}
            type="button"
            aria-label={`View: ${label}`}
            aria-pressed={id === state.view.id && !state.ownsCamera}
            onClick={() => presenter.follower.choose(id)}
          >
            {label}
          </button>
        ))}
      </fieldset>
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
