import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from 'playwright';
import { findChromium } from './browser/launch';

/** On a machine with no Chromium, fetches Playwright's own. */
export default function ensureBrowser() {
  if (findChromium() || existsSync(chromium.executablePath())) return;
  execSync('npx playwright install chromium', { stdio: 'inherit' });
}
