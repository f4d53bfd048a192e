import { players, settings } from '../storage/browser';
import { matches } from './services';

/** Makes a profile for each person whom an earlier release knew only by name. It runs until it has finished once. */
export async function migratePlayers(): Promise<void> {
  if (players.store.getState().migrated) return;
  // These come first, so that the first person of the last set-up is the main player.
  players.migrate([settings.store.getState().lastSetup?.seats ?? []]);
  const saved = (await matches.all()).matches;
  players.migrate(saved.filter(({ imported }) => !imported).map(({ seats }) => seats));
  players.change({ migrated: true });
}
