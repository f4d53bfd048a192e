import { TrayPresenter } from '../dice-tray/presenter';
import { STORED_TRAY } from '../dice-tray/stored-tray';
import { TrayScene } from '../dice-tray/TrayScene';
import { TrayScreen } from '../dice-tray/TrayScreen';
import { openStoredValue } from '../storage/browser';
import { showScreen } from './current-screen';
import { navigate } from './navigation';
import { services } from './services';

const stored = openStoredValue(STORED_TRAY);

export function openDiceTray(): void {
  const presenter = new TrayPresenter(services, stored);
  showScreen({
    scene: <TrayScene presenter={presenter} />,
    overlay: <TrayScreen presenter={presenter} onLeave={() => navigate({ screen: 'free-roll' })} />,
    dispose: () => presenter.dispose(),
  });
}
