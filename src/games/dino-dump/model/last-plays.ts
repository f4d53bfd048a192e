/** The last few plays, for a player who looked away. They hold only cards that everyone saw. */
import type { Seat } from '../../../match/rules';
import type { Card } from '../rules/cards';
import type { DinoEvent, DinoMove } from '../rules/types';

const KEPT = 8;

export interface PastPlay {
  /** Counts the plays that this list has had. */
  number: number;
  type: 'play' | 'flip' | 'pick-up';
  seat: Seat;
  /** A record doesn't list the cards of a flip or a pick-up, so those from before a Continue have none. */
  cards: Card[];
  burned?: boolean;
}

function add(plays: readonly PastPlay[], play: Omit<PastPlay, 'number'>): PastPlay[] {
  return [...plays, { ...play, number: (plays.at(-1)?.number ?? 0) + 1 }].slice(-KEPT);
}

export function withEvent(plays: PastPlay[], event: DinoEvent): PastPlay[] {
  if (event.type === 'burn')
    return plays.map((play) => (play === plays.at(-1) ? { ...play, burned: true } : play));
  if (event.type === 'flip') return add(plays, { type: 'flip', seat: event.seat, cards: [event.card] });
  if (event.type !== 'play' && event.type !== 'pick-up') return plays;
  return add(plays, { type: event.type, seat: event.seat, cards: event.cards });
}

export function lastPlaysIn(moves: readonly DinoMove[]): PastPlay[] {
  return moves.slice(-KEPT).reduce<PastPlay[]>((plays, move) => {
    if (move.type !== 'play' && move.type !== 'flip' && move.type !== 'pick-up') return plays;
    return add(plays, { type: move.type, seat: move.seat, cards: move.type === 'play' ? move.cards : [] });
  }, []);
}
