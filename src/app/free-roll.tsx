import { createRef } from 'react';
import { createFreeRoll } from '../free-roll/presenter/presenter';
import { FreeRollScene } from '../free-roll/scene/FreeRollScene';
import { FreeRollScreen } from '../free-roll/ui/FreeRollScreen';
import { readLink } from '../free-roll/world/free-roll-throw';
import { notify } from '../ui/Notices';
import { showScreen } from './current-screen';
import { navigate, watchForNavigation } from './navigation';
import { TITLE } from './routes';
import { services, sound } from './services';

/** Opens the Free Roll table, on the throw of a link if there is one. */
export async function openFreeRoll(link?: string): Promise<void> {
  const navigated = watchForNavigation();
  const shared = link === undefined ? undefined : await readLink(link);
  if (navigated()) return;
  const table = createFreeRoll(services);
  const snapshot = createRef<() => HTMLCanvasElement>();
  const draw = (): HTMLCanvasElement => {
    if (!snapshot.current) throw new Error('Nothing was saved, as the table is not on screen.');
    return snapshot.current();
  };
  showScreen({
    scene: <FreeRollScene table={table} snapshot={snapshot} />,
    overlay: (
      <FreeRollScreen
        table={table}
        recorders={{ draw, audio: sound.stream }}
        onLeave={() => navigate(TITLE)}
      />
    ),
    dispose: table.dispose,
  });
  notify('link', shared?.ok === false ? { text: shared.message } : null);
  if (!shared?.ok) return;
  // The throw waits for the table's first frame, or it would be over before the models had loaded.
  const stop = table.onPlayhead(() => {
    stop();
    table.show(shared.value);
  });
}
