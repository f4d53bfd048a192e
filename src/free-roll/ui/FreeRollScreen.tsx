import { type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { Icon } from '../../ui/Icon';
import { useKeys } from '../../ui/use-keys';
import { Viewport } from '../../ui/Viewport';
import type { Actions } from '../presenter/actions';
import type { FreeRollPresenter } from '../presenter/presenter';
import { achievementText } from '../presenter/text';
import type { DrawFrame } from '../scene/FreeRollScene';
import './free-roll.css';
import './free-roll-small.css';
import type { Finish } from '../../match/finishes';
import { HelpDialog } from './HelpDialog';
import { ReplayBar } from './ReplayBar';
import { SidePanel } from './SidePanel';
import { Total } from './Total';
import { BucketControls, ToyBar } from './ToyBar';

const VIEWS = [
  ['alley', 'All'],
  ['tray', 'Lid'],
  ['dumpster', 'Dumpster'],
  ['ground', 'Cans'],
] as const;
const TOO_SMALL_FOR_THE_ALLEY = '(max-width: 640px), (max-height: 440px)';

interface FreeRollScreenProps {
  presenter: FreeRollPresenter;
  actions: Actions;
  draw: DrawFrame;
  finishes: readonly Finish[];
  onLeave(): void;
}

function useSmallScreen(actions: Actions): void {
  useEffect(() => {
    const query = matchMedia(TOO_SMALL_FOR_THE_ALLEY);
    const apply = (): void => actions.followToys(query.matches);
    apply();
    query.addEventListener('change', apply);
    return () => query.removeEventListener('change', apply);
  }, [actions]);
}

export function FreeRollScreen({
  presenter,
  actions,
  draw,
  finishes,
  onLeave,
}: FreeRollScreenProps): ReactNode {
  const state = useStore(presenter.state);
  const [showsPanel, setShowsPanel] = useState(false);
  const [showsHelp, setShowsHelp] = useState(false);
  const { view, mode, inBucket, achieved } = state;
  const props = { presenter, actions, state, finishes };
  useSmallScreen(actions);
  useKeys(
    {
      KeyV: () =>
        actions.chooseView(VIEWS[(VIEWS.findIndex(([id]) => id === view.id) + 1) % VIEWS.length][0]),
    },
    'each',
  );
  return (
    <div className={showsPanel ? 'match free-roll shows-panel' : 'match free-roll'}>
      <SidePanel {...props} onLeave={onLeave} />
      <div className="match-table">
        <div className="free-top">
          <button
            type="button"
            className="round panel-toggle"
            aria-label="Dice, scores and menu"
            aria-expanded={showsPanel}
            aria-controls="free-panel"
            onClick={() => setShowsPanel(!showsPanel)}
          >
            <Icon name={showsPanel ? 'close' : 'menu'} />
          </button>
          <Total state={state} />
          <button type="button" className="round" aria-label="How to play" onClick={() => setShowsHelp(true)}>
            <Icon name="help" />
          </button>
        </div>
        <Viewport>
          {mode === 'live' && achieved.length > 0 && (
            <div className="banner">
              {achieved.map((each) => (
                <strong key={each.trick}>{achievementText(each)}</strong>
              ))}
            </div>
          )}
          <div className="over-scene">
            <fieldset className="views" aria-label="View">
              {VIEWS.map(([id, label]) => (
                <button
                  key={id}
                  type="button"
                  className="quiet"
                  aria-label={`View: ${label}`}
                  aria-pressed={id === view.id}
                  onClick={() => actions.chooseView(id)}
                >
                  {label}
                </button>
              ))}
            </fieldset>
            {mode === 'live' && inBucket !== null && <BucketControls {...props} />}
            {(mode === 'paused' || mode === 'replaying') && (
              <button type="button" className="primary" onClick={() => presenter.goLive()}>
                Back to now
              </button>
            )}
          </div>
        </Viewport>
        <ToyBar {...props} />
        <ReplayBar {...props} draw={draw} />
      </div>
      {showsHelp && <HelpDialog onClose={() => setShowsHelp(false)} />}
    </div>
  );
}
