import type { RoomView } from '../../../net/server-messages';

type Watched = Pick<RoomView, 'game' | 'options' | 'host' | 'people' | 'players'>;

const hostIsReady = ({ people, host }: Watched): boolean =>
  people.some(({ id, ready }) => id === host && ready);
const gameOf = ({ game, options }: Watched): string => JSON.stringify([game, options]);

/** What the host has just chosen to do after a match, if anything. */
export function hostsChoice(before: Watched, now: Watched): 'another-game' | 'rematch' | null {
  if (now.players) return null;
  if (gameOf(before) !== gameOf(now)) return 'another-game';
  return before.host === now.host && !hostIsReady(before) && hostIsReady(now) ? 'rematch' : null;
}
