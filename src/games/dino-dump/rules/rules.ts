import { allSeats, placesBy, type Rules, refuse } from '../../../match/rules';
import { deal, swapOrReady } from './opening';
import { takeTurn } from './turn';
import type { DinoEvent, DinoMove, DinoRulesTypes, DinoState, RuleRefusal } from './types';

function dispatch(draft: DinoState, move: DinoMove): DinoEvent[] | RuleRefusal {
  const { turn, loser, swapping, seats } = draft;
  if (loser !== null) return refuse({ code: 'over' });
  if (move.type === 'deal') return turn === null ? deal(draft, move) : refuse({ code: 'dealt' });
  if (turn === null) return refuse({ code: 'not-dealt' });
  if (!seats[move.seat]) return refuse({ code: 'no-seat', seat: move.seat });
  if (move.type === 'swap' || move.type === 'ready') return swapOrReady(draft, move);
  if (swapping.length > 0) return refuse({ code: 'swapping', seat: swapping[0] });
  if (move.seat !== turn) return refuse({ code: 'not-your-turn', seat: move.seat, turn });
  return takeTurn(draft, move);
}

export const dinoRules: Readonly<Rules<DinoRulesTypes>> = {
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

  outcome({ out, loser, seats }) {
    if (loser === null) return null;
    const marks = seats.map((_, seat) => -(out.includes(seat) ? out.indexOf(seat) : out.length));
    return { winners: [out[0]], loser, places: placesBy(marks) };
  },
};
