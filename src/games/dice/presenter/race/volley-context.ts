import type { StoreApi } from 'zustand/vanilla';
import type { Seat } from '../../../../match/rules';
import type { Session } from '../../../../match/session';
import type { Note, RaceState } from '../../model/hud-state';
import { describeNote } from '../../model/notes';
import type { VolleyTypes } from '../../protocol';
import { type PresenterContext, updateSeat } from '../context';
import type { PawMoves } from './paw-moves';

/** The race that is on screen, in the timeline's seconds. */
export interface RaceClocks {
  /** The signal, or a scramble's throw. */
  origin: number;
  startsAt: number[];
  closesAt: number[];
  /** The length of a seat's time before any slam. */
  limit: number;
}

export interface VolleyContext extends PresenterContext {
  session: Session<VolleyTypes>;
  race: StoreApi<RaceState>;
  moves: PawMoves;
  /** Null between races. */
  clocks: RaceClocks | null;
  /** When the last throw started. */
  thrownAt: number;

  /** Called when the seats' clocks start, one by one in a scramble. */
  onClockStart(): void;
}

/** Whether the seat holds a die that it may play now. */
export function canPlay({ clocks, timeline, sprites }: VolleyContext, seat: Seat): boolean {
  return clocks !== null && timeline.time >= clocks.startsAt[seat] && sprites.inPlay[seat] !== undefined;
}

/** In Dump & Dash the raccoon is the lookout, so it is up only for a watched volley. In Waste War it always is. */
export function showRaccoon({ scenery, timeline, race, rules }: VolleyContext): void {
  scenery.raccoon.to(race.getState().watched || !rules.canDump ? 1 : 0, timeline.time, 0.3);
}

/** Shows what happened to a seat's die. Notes from an earlier volley stay until this replaces them. */
export function showNote(
  context: VolleyContext,
  seat: Seat,
  note: Note,
  field: 'note' | 'extra' = 'note',
): void {
  const { race, session, names } = context;
  const { stale } = race.getState();
  updateSeat(context, seat, { ...(stale.includes(seat) && { note: null, extra: null }), [field]: note });
  race.setState({ stale: stale.filter((other) => other !== seat) });
  const { full, short } = describeNote(note, names);
  context.announce(
    session.seats.length === 1 && session.seats[0] === seat ? full : `${names[seat]}: ${short}`,
  );
}
