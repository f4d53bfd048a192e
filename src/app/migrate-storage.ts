/** Brings what earlier releases stored up to date, when the 3D page opens. */
import { createStore, entries } from 'idb-keyval';
import type { FinishedMatch } from '../net/server-messages';
import { localStore, players, settings } from '../storage/browser';
import { matches } from './match-store';
import { playedOnline } from './online/identity/online-seats';

/** In 1.1.0, a match that was finished on a phone waited in a database of its own, and this key said so. */
const HAS_INBOX = 'online/inbox';
const INBOX = 'dumpster-dice-inbox';

/** Makes a profile for each person whom 1.0.0 knew only by name. It runs until it has finished once. */
async function migratePlayers(): Promise<void> {
  if (players.store.getState().migrated) return;
  // These come first, so that the first person of the last set-up is the main player.
  players.migrate([settings.store.getState().lastSetup?.seats ?? []]);
  const saved = (await matches.all()).matches;
  players.migrate(saved.filter(({ imported }) => !imported).map(({ seats }) => seats));
  players.change({ migrated: true });
}

async function migrateInbox(): Promise<void> {
  if (!localStore.read(HAS_INBOX)) return;
  const inbox = createStore(INBOX, 'matches');
  for (const [id, { setup, outcome, record, ownSeats }] of await entries<string, FinishedMatch>(inbox)) {
    // It has no date, but its id ends with when its room opened, and which of the room's matches it was.
    const [openedAt, number] = id.split('-').slice(-2).map(Number);
    const seats = playedOnline(setup.seats, ownSeats, []);
    await matches.addOnline({ id, ...setup, seats, outcome }, record, openedAt + number);
  }
  localStore.remove(HAS_INBOX);
  await inbox('readonly', ({ transaction }) => transaction.db.close());
  indexedDB.deleteDatabase(INBOX);
}

export async function migrateStorage(): Promise<void> {
  await migratePlayers();
  try {
    await migrateInbox();
    // Summaries are only a cache, so those of 1.1.0 are made again instead of being moved.
    indexedDB.deleteDatabase('dumpster-dice-summaries');
  } catch {
    // Storage is full or blocked. Nothing is lost, and the next visit tries again.
  }
}
