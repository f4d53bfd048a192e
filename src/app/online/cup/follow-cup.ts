import { championOf } from '../../../cup/standings';
import type { RoomClientState } from '../../../net/room-client';
import type { RoomView } from '../../../net/server-messages';
import { noteCupWon } from '../../cup/cups-won';
import { playedOnline } from '../identity/online-seats';
import { entrantsAt } from '../people/people';

/** It changes whenever a room needs another screen between matches: its lobby, a cup's standings or its ending. */
export function cupScreenOf({ cup }: RoomView): string {
  return cup ? `${cup.id} ${cup.upcoming.length > 0}` : '';
}

/** Adds the room's cup to the statistics of its winner, if they play at this page. */
export function noteOwnWin({ room, you }: RoomClientState): void {
  const champion = room.cup && championOf(room.cup);
  if (!room.cup || !champion || !entrantsAt(room, you).includes(champion.id)) return;
  noteCupWon(playedOnline([champion], [0], room.people)[0].player, room.cup.id);
}
