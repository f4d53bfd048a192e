/** Replaces a page that is older than its server. A plain reload would get the offline copy again. */
import { t } from '@lingui/core/macro';
import { notify } from '../../../ui/Notices';
import { anotherTabIsInMatch } from '../../match-lock';
import { relabelRoute, watchForNavigation } from '../../navigation';
import { activate, reaches } from '../../worker-activation';
import type { UpdateFailure } from '../room/reason-text';

const RELOADED_FROM = 'dumpster-dice/online/reloaded-from';
const LONGEST_WAIT_MS = { download: 60_000, activation: 10_000 };

async function updateOfflineCopy(): Promise<'updated' | 'unchanged' | UpdateFailure['code']> {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  if (!registration) return 'unchanged';
  const wasChecked = await registration.update().catch(() => false);
  const worker = registration.installing ?? registration.waiting;
  if (!worker) return wasChecked === false ? 'no-download' : 'unchanged';
  if (!(await reaches(worker, ['installed', 'activating', 'activated'], LONGEST_WAIT_MS.download)))
    return 'no-download';
  if (await anotherTabIsInMatch()) return 'other-tab';
  if (await activate(worker, LONGEST_WAIT_MS.activation)) return 'updated';
  // The old worker stays for as long as it is busy. Without any, the page comes from the site, and makes a new copy.
  return (await registration.unregister()) ? 'updated' : 'no-download';
}

/** True only once for each build in a tab, so that a site with nothing newer is not reloaded for ever. */
function isFirstReload(): boolean {
  try {
    const before = sessionStorage.getItem(RELOADED_FROM);
    sessionStorage.setItem(RELOADED_FROM, import.meta.url);
    return before !== import.meta.url;
  } catch {
    const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    return load?.type !== 'reload';
  }
}

/**
 * Reloads into the newest version, at the room with this code or else at Play together. It resolves only if it doesn't
 * reload, with the reason.
 */
export async function updatePage(code: string | null): Promise<UpdateFailure | undefined> {
  const navigated = watchForNavigation();
  notify('updating', { text: t`Updating the game…` });
  const result = await updateOfflineCopy();
  notify('updating', null);
  if (result !== 'updated' && result !== 'unchanged') return { code: result };
  if (navigated()) return undefined;
  if (!isFirstReload() && result === 'unchanged') return { code: 'nothing-newer' };
  relabelRoute({ screen: 'online', link: `room=${code ?? ''}` });
  location.reload();
  return new Promise(() => undefined);
}
