import { msg, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { translate } from '../../i18n/translate';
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
      <h2>{t`Best trick shots`}</h2>
      <ul className="tricks">
        {TRICKS.map((trick) => (
          <li
            key={trick}
            className={trickBests[trick] ? 'done' : undefined}
            title={translate(TRICK_TEXT[trick].how)}
          >
            {translate(TRICK_TEXT[trick].name)} <b>{trickBests[trick] ?? '–'}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

export const VIEWS = [
  [
    'alley',
    msg({ context: 'view', comment: 'Small button: a camera view of the whole alley', message: `All` }),
  ],
  ['tray', msg`Lid`],
  ['dumpster', msg`Dumpster`],
  ['ground', msg({ comment: 'Small button: a camera view of the stack of tin cans', message: `Cans` })],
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
          title={t`Pick up a handful instead of one die`}
          onClick={() => presenter.state.setState({ scoop: !state.scoop })}
        >
          {t({ comment: 'Small switch: pick up a handful of dice at once', message: `Scoop` })}
        </button>
        <button type="button" onClick={() => actions.shake()}>
          {t({ comment: 'Small button: shake the dumpster', message: `Shake` })}
        </button>
        <button type="button" onClick={() => actions.stackTins()}>
          {t({ comment: 'Small button: stack the tin cans again', message: `Stack cans` })}
        </button>
        <MuteButton />
      </div>
      <fieldset
        className="button-row"
        aria-label={t({ context: 'camera', comment: 'The choice of camera views', message: `View` })}
      >
        {VIEWS.map(([id, label]) => (
          <button
            key={id}
            type="button"
            aria-label={t({
              comment: 'Read aloud: a camera view',
              message: `View: ${{ view: translate(label) }}`,
            })}
            aria-pressed={id === state.view.id && !state.ownsCamera}
            onClick={() => presenter.follower.choose(id)}
          >
            {translate(label)}
          </button>
        ))}
      </fieldset>
      <TrickBests />
      <div className="field">
        <h2>{t`Are the dice fair?`}</h2>
        <button
          type="button"
          className="quiet"
          onClick={() => presenter.state.setState({ counts: INITIAL_STATE.counts })}
        >
          {t({ comment: 'Button: forget how often each number came up', message: `Reset counts` })}
        </button>
      </div>
      <FaceChart counts={state.counts} />
      <small>{t`Only fresh dice count, and not if you move them before they rest.`}</small>
    </div>
  );
}
