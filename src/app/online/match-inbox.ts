/**
 * Online matches that were finished on a controller. Checking a record takes the physics, which a controller
 * doesn't load, so they wait here until the full game is next opened in this browser.
 */
import { createStore, del, entries, set, type UseStore } from 'idb-keyval';
import type { FinishedMatch } from '../../net/server-messages';
import { localStore } from '../../storage/browser';
import { HAS_INBOX } from './inbox-flag';

const open = (): UseStore => createStore('dumpster-dice-inbox', 'matches');

export async function putInInbox(match: FinishedMatch): Promise<void> {
  await set(match.id, match, open());
  localStore.write(HAS_INBOX, 'yes');
}

/** A match that `store` rejects is left for a later version to read. */
export async function emptyInbox(store: (match: FinishedMatch) => Promise<void>): Promise<void> {
  const inbox = open();
  let isEmpty = true;
  for (const [id, match] of await entries<string, FinishedMatch>(inbox)) {
    try {
      await store(match);
      await del(id, inbox);
    } catch {
      isEmpty = false;
    }
  }
  if (isEmpty && (await entries(inbox)).length === 0) localStore.remove(HAS_INBOX);
}
