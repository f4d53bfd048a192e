import { t } from '@lingui/core/macro';
import { createRef } from 'react';
import { Actions } from '../free-roll/presenter/actions';
import { workerWorld } from '../free-roll/presenter/open-worker';
import { FreeRollPresenter } from '../free-roll/presenter/presenter';
import type { TrickBests } from '../free-roll/presenter/world-events';
import { type DrawFrame, FreeRollScene } from '../free-roll/scene/FreeRollScene';
import { FreeRollScreen } from '../free-roll/ui/FreeRollScreen';
import { linkErrorText } from '../free-roll/ui/link-error';
import { readLink } from '../free-roll/world/link/throw-link';
import { finishesFor, progress } from '../games/progress';
import { drawSeed } from '../physics/random';
import { settings } from '../storage/browser';
import { notify } from '../ui/Notices';
import { showScreen } from './current-screen';
import { FinishButton } from './menus/FinishButton';
import { navigate, relabelRoute, watchForNavigation } from './navigation';
import { TITLE } from './routes';
import { services } from './services';

const bests: TrickBests = {
  get: (trick) => settings.store.getState().trickBests[trick] ?? 0,
  set: (trick, score) =>
    settings.change({ trickBests: { ...settings.store.getState().trickBests, [trick]: score } }),
};

function reportWorldFailure(link: string | undefined): void {
  notify('free-roll', {
    text: t`Free Roll's physics has stopped, or couldn't be downloaded. Check the connection, and try again.`,
    actions: [{ label: t`Try again`, run: () => navigate({ screen: 'free-roll', link }) }],
  });
}

/** Opens Free Roll. With a link, it shows that link's throw. */
export function openFreeRoll(link?: string): void {
  const navigated = watchForNavigation();
  let showsLink = link !== undefined;
  const forgetLink = (): void => {
    if (showsLink && !navigated()) relabelRoute({ screen: 'free-roll' });
    showsLink = false;
  };
  const world = workerWorld(drawSeed(services.random), () =>
    reportWorldFailure(showsLink ? link : undefined),
  );
  const presenter = new FreeRollPresenter({ ...services, bests }, world, forgetLink);
  const actions = new Actions(presenter);
  const drawFrame = createRef<DrawFrame>();
  const draw: DrawFrame = (box) => {
    if (!drawFrame.current)
      throw new Error(
        t`Nothing was saved, because the dice were no longer on screen. Stay until it is done.`,
      );
    return drawFrame.current(box);
  };
  const earned = progress.store.getState();
  const finishes = finishesFor(earned, Object.keys(earned.players));
  showScreen({
    scene: <FreeRollScene presenter={presenter} actions={actions} drawFrame={drawFrame} />,
    overlay: (
      <FreeRollScreen
        presenter={presenter}
        actions={actions}
        draw={draw}
        FinishPicker={(props) => (
          <FinishButton
            label={t({ context: 'finish of dice', message: 'Finish' })}
            finishes={finishes}
            {...props}
          />
        )}
        onLeave={() => navigate(TITLE)}
        onOpenTray={() => navigate({ screen: 'dice-tray' })}
      />
    ),
    dispose() {
      presenter.dispose();
      for (const topic of ['free-roll', 'capture', 'bad-link']) notify(topic, null);
    },
  });
  if (link === undefined) {
    presenter.invite();
    return;
  }
  void presenter.show(
    readLink(link).then((result) => {
      if (!result.ok && !navigated()) notify('bad-link', { text: linkErrorText(result.error) });
      return result.ok ? result.value : null;
    }),
  );
}
