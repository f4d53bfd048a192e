// The shared styles come first, so that a game's own can override them.
import '../ui/styles/index.css';
import type { EARLY_TEXT } from '../i18n/early-text';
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
  const isFull = firstView() === '3d';
  const page = isFull ? import('./start-3d') : import('./controller/start-controller');
  const [{ startPage }] = await Promise.all([page, startLanguage(isFull ? 'full' : 'controller')]);
  startPage(container);
}

/** It is in `index.html`. */
declare function showEarlyText(name: keyof typeof EARLY_TEXT): void;

function reportFailure(error: unknown): void {
  showEarlyText('didNotLoad');
  reportError(error);
}

// In a browser that is too old, index.html has put a message in place of the root.
const container = document.getElementById('root');
if (container) start(container).catch(reportFailure);
