import type { SeatSetup } from '../../../match/seat';
import { players } from '../../../storage/browser';
import type { SeatWithKeys } from '../../../storage/controls';
import { mainOf } from '../../../storage/players';
import { namedPlayers } from '../../../ui/use-players';
import { withTypedName } from '../seat-players';

/**
 * Gives each new person a profile, and keeps what the others chose. If the main player has no seat, the first
 * person becomes the main player.
 */
export function savePlayers(given: readonly SeatWithKeys[]): SeatSetup[] {
  players.reload();
  const before = namedPlayers();
  const mainId = mainOf(before, players.store.getState().main)?.id;
  const seats = [...given.keys()]
    .reduce((all, index) => withTypedName(all, index, before, mainId), [...given])
    .map(({ keys, ...seat }) => {
      if (seat.bot) return seat;
      const profile = before.find(({ id }) => id === seat.player);
      const { id } = profile ?? players.add(seat);
      if (keys) players.update(id, { keys });
      if (!profile) return { ...seat, player: id };
      const { name, finish, headStartMs, oneKey } = seat;
      // "Sam 2" is only how a second Sam is shown. The colour may be a stand-in for one that was taken.
      players.update(id, { finish, headStartMs, oneKey, ...(name !== profile.name && { name }) });
      return seat;
    });
  const first = seats.find(({ player }) => player);
  if (first && !seats.some(({ player }) => player && player === mainId))
    players.change({ main: first.player });
  const after = namedPlayers();
  return seats.map((seat) => ({
    ...seat,
    name: after.find(({ id }) => id === seat.player)?.name ?? seat.name,
  }));
}
