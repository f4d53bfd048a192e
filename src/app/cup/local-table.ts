import type { Entrant } from '../../cup/schema';
import type { SeatSetup } from '../../match/seat';
import { withDistinctNames } from '../../presentation/names';
import { identifySeats } from '../../storage/players';
import { savePlayers } from '../menus/setup/save-players';

/** The game whose set-up lends a cup its seats: it takes two to six. */
export const SEATS_AS_IN = 'classic';

/** Gives each new person a profile, whose id is then theirs in the cup. */
export function tableFor(seats: readonly SeatSetup[]): Entrant[] {
  return withDistinctNames(identifySeats(savePlayers(seats), [])).map(({ player, ...seat }) => ({
    ...seat,
    ...(!seat.bot && { player }),
    id: player,
  }));
}
