import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { useLanguage } from '../../i18n/use-language';
import { Icon } from '../../ui/Icon';
import { useKeys } from '../../ui/use-keys';
import { Viewport } from '../../ui/Viewport';
import type { Actions } from '../presenter/actions';
import type { FreeRollPresenter } from '../presenter/presenter';
import { achievementText } from '../presenter/text';
import type { DrawFrame } from '../scene/FreeRollScene';
import type { ControlProps } from './control-props';
import { Drawer, VIEWS } from './Drawer';
import { Extras } from './Extras';
import { HelpDialog } from './HelpDialog';
import { Hints } from './Hints';
import { ReplayBar } from './ReplayBar';
import { Total } from './Total';
import { BucketControls, ToyBar } from './ToyBar';
import './free-roll.css';
import './drawer.css';

interface FreeRollScreenProps {
  presenter: FreeRollPresenter;
  actions: Actions;
  draw: DrawFrame;
  FinishPicker: ControlProps['FinishPicker'];
  onLeave(): void;
  onOpenTray(): void;
}

export function FreeRollScreen({
  presenter,
  actions,
  draw,
  FinishPicker,
  onLeave,
  onOpenTray,
}: FreeRollScreenProps): ReactNode {
  useLanguage();
  const state = useStore(presenter.state);
  const [showsDrawer, setShowsDrawer] = useState(false);
  const [showsHelp, setShowsHelp] = useState(false);
  const { view, mode, inBucket, avalanche, achieved } = state;
  const props = { presenter, actions, state, FinishPicker };
  const nextView = VIEWS[(VIEWS.findIndex(([id]) => id === view.id) + 1) % VIEWS.length][0];
  useKeys(
    {
      KeyV: () => presenter.follower.choose(nextView),
      Escape: () => (showsDrawer ? setShowsDrawer(false) : actions.cancel()),
    },
    'each',
  );
  return (
    <div className="match free-roll">
      <h1 className="unseen">
        {t({ comment: 'Name of the mode in which you just play with dice', message: `Free Roll` })}
      </h1>
      <Hints {...props} />
      <div className="match-table">
        <div className="free-top">
          <button type="button" className="round" aria-label={t`Main menu`} onClick={onLeave}>
            <Icon name="home" />
          </button>
          <button type="button" className="to-tray" onClick={onOpenTray}>
            <Icon name="die" />{' '}
            {t({ comment: 'Name of the mode that throws dice for any board game', message: `Dice tray` })}
          </button>
          <button
            type="button"
            className="round"
            aria-label={t`How to play`}
            onClick={() => setShowsHelp(true)}
          >
            <Icon name="help" />
          </button>
          <button
            type="button"
            className="round"
            aria-label={t`Dice, scores and views`}
            aria-expanded={showsDrawer}
            onClick={() => setShowsDrawer(!showsDrawer)}
          >
            <Icon name={showsDrawer ? 'close' : 'sliders'} />
          </button>
          <Total state={state} />
        </div>
        <div className="free-middle">
          <Viewport>
            {mode === 'live' && achieved.length > 0 && (
              <div className="banner">
                {achieved.map((each) => (
                  <strong key={each.trick}>{achievementText(each)}</strong>
                ))}
              </div>
            )}
            {mode === 'live' && inBucket !== null && !avalanche && <BucketControls {...props} />}
            {(mode === 'paused' || mode === 'replaying') && <ReplayBar {...props} />}
          </Viewport>
          {showsDrawer && <Drawer {...props} />}
          <Extras {...props} draw={draw} />
        </div>
        <ToyBar {...props} />
      </div>
      {showsHelp && <HelpDialog onClose={() => setShowsHelp(false)} />}
    </div>
  );
}
