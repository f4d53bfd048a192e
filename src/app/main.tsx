// The shared styles come first, so that a game's own can override them.
import '../ui/styles/index.css';
import { startLanguage } from '../i18n/language';
import { keepWordsInOneTypeface } from '../ui/one-typeface';
import { scaleTextWithWindow } from '../ui/text-scale';
import { takeHostKeyFromAddress } from './host-key';
import { firstView } from './view-choice';

/** Neither page is imported above, as a phone that is to be a controller must not fetch the 3D game. */
async function start(container: HTMLElement): Promise<void> {
  takeHostKeyFromAddress();
  scaleTextWithWindow();
  keepWordsInOneTypeface();
  const page = firstView() === '3d' ? import('./start-3d') : import('./controller/start-controller');
  const [{ startPage }] = await Promise.all([page, startLanguage()]);
  startPage(container);
}

function reportFailure(container: HTMLElement, error: unknown): void {
  container.innerHTML =
    '<main class="plain-message"><h1>Dumpster Dice did not load</h1>' +
    '<p>Check your connection, and reload the page.</p></main>';
  reportError(error);
}

// In a browser that is too old, index.html has put a message in place of the root.
const container = document.getElementById('root');
if (container) start(container).catch((error) => reportFailure(container, error));
