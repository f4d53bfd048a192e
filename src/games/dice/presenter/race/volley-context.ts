import type { Seat } from '../../../../match/rules';
import type { Session } from '../../../../match/session';
import type { RaceModel } from '../../model/race-model';
import type { VolleyTypes } from '../../protocol';
import type { PresenterContext } from '../context';
import type { PawMoves } from './paw-moves';

export interface VolleyContext extends PresenterContext, Omit<RaceModel, 'session'> {
  session: Session<VolleyTypes>;
  moves: PawMoves;
  /** When the last throw started. */
  thrownAt: number;
}

/** Whether the seat holds a die that it may play now. */
export function canPlay({ clocks, timeline, sprites }: VolleyContext, seat: Seat): boolean {
  return clocks !== null && timeline.time >= clocks.startsAt[seat] && sprites.inPlay[seat] !== undefined;
}

/** In Dump & Dash the raccoon is the lookout, so it is up only for a watched volley. In Waste War it always is. */
export function showRaccoon({ scenery, timeline, race, rules }: VolleyContext): void {
  scenery.raccoon.to(race.getState().watched || !rules.canDump ? 1 : 0, timeline.time, 0.3);
}
