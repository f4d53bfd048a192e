import { allSeats, type Refusal, type Rules, refuse, who } from '../../../match/rules';
import { deal, prepare } from './opening';
import { takeTurn } from './turn';
import type { DinoEvent, DinoMove, DinoOptions, DinoState, DinoView } from './types';

function dispatch(draft: DinoState, move: DinoMove): DinoEvent[] | Refusal {
  const { turn, loser, swapping, seats } = draft;
  if (loser !== null) return refuse('over', 'The game is over.');
  if (move.type === 'deal')
    return turn === null ? deal(draft, move) : refuse('dealt', 'The cards are already dealt.');
  if (turn === null) return refuse('not-dealt', 'The first move must be the deal.');
  if (!seats[move.seat]) return refuse('no-seat', `There is no seat ${move.seat}.`);
  if (move.type === 'swap' || move.type === 'ready') return prepare(draft, move);
  if (swapping.length > 0) return refuse('swapping', `${who(swapping[0])} is still swapping.`);
  if (move.seat !== turn)
    return refuse('not-your-turn', `It is ${who(turn)}'s turn, not ${who(move.seat)}'s.`);
  return takeTurn(draft, move);
}

export const dinoDump: Rules<DinoState, DinoMove, DinoEvent, DinoView, DinoOptions> = {
  start: (seats, options) => ({
    options,
    seats: allSeats(seats).map(() => ({ hand: [], seen: [], up: [], down: [] })),
    deck: [],
    pile: [],
    burned: [],
    turn: null,
    direction: 1,
    swapping: [],
    out: [],
    loser: null,
    quiet: 0,
  }),

  apply(state, move) {
    const draft = { ...state, seats: state.seats.map((holding) => ({ ...holding })) };
    const events = dispatch(draft, move);
    return Array.isArray(events) ? { ok: true, state: draft, events } : events;
  },

  // Each field is named, so that one added to the state stays secret until it is listed here.
  view: ({ options, seats, deck, pile, burned, turn, direction, swapping, out, loser, quiet }, viewer) => ({
    options,
    seats: seats.map(({ hand, seen, up, down }, seat) => ({
      hand: viewer.includes(seat) ? hand : null,
      handSize: hand.length,
      seen,
      up,
      down: down.map((card) => card !== null),
    })),
    deck: deck.length,
    pile,
    burned,
    turn,
    direction,
    swapping,
    out,
    loser,
    quiet,
  }),

  redact: (event, viewer) =>
    event.type === 'draw' && !viewer.includes(event.seat)
      ? { ...event, cards: event.cards.map(() => null) }
      : event,

  outcome: ({ out, loser }) => (loser === null ? null : { winners: [out[0]], loser }),
};
