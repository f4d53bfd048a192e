import { createRef } from 'react';
import { createFreeRoll } from '../free-roll/presenter/presenter';
import { FreeRollScene } from '../free-roll/scene/FreeRollScene';
import { FreeRollScreen } from '../free-roll/ui/FreeRollScreen';
import { linkErrorText } from '../free-roll/ui/link-error';
import { readLink } from '../free-roll/world/throw-link';
import { notify } from '../ui/Notices';
import { showScreen } from './current-screen';
import { navigate, watchForNavigation } from './navigation';
import { TITLE } from './routes';
import { services, sound } from './services';

/** Opens Free Roll. With a link, it shows that link's throw. */
export async function openFreeRoll(link?: string): Promise<void> {
  const navigated = watchForNavigation();
  const shared = link === undefined ? undefined : await readLink(link);
  if (navigated()) return;
  const presenter = createFreeRoll(services);
  const snapshot = createRef<() => HTMLCanvasElement>();
  const draw = (): HTMLCanvasElement => {
    if (!snapshot.current) throw new Error('Nothing was saved, as the dice are not on screen.');
    return snapshot.current();
  };
  showScreen({
    scene: <FreeRollScene presenter={presenter} snapshot={snapshot} />,
    overlay: (
      <FreeRollScreen
        presenter={presenter}
        capture={{ draw, audio: sound.stream }}
        onLeave={() => navigate(TITLE)}
      />
    ),
    dispose: presenter.dispose,
  });
  notify('link', shared?.ok === false ? { text: linkErrorText(shared.error) } : null);
  if (!shared?.ok) return;
  // The throw waits for the scene's first frame, or it would be over before the models had loaded.
  const stop = presenter.onPlayhead(() => {
    stop();
    presenter.show(shared.value);
  });
}
