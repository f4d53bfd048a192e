/** Which cards may be played on a pile. */
import { refuse, type Seat } from '../../../match/rules';
import { type Card, isSeeThrough, NUMBERS, numberOf, present, SUITS, sorted, suitOf } from './cards';
import type { DinoView, NumberRange, RuleRefusal, SeatMove, SeatView, Source } from './types';

export const ANY_NUMBER: NumberRange = { min: 1, max: 8 };
export const FOUR_OR_UNDER: NumberRange = { min: 1, max: 4 };
export const BURNING_COUNT = 4;
const SHORTEST_RUN = 3;

/** The topmost card that isn't see-through. */
function effectiveTopCard(pile: readonly Card[]): Card | undefined {
  return pile.findLast((card) => !isSeeThrough(card));
}

export function rangeOf(pile: readonly Card[]): NumberRange {
  const card = effectiveTopCard(pile);
  if (card === '4-or-under') return FOUR_OR_UNDER;
  return { ...ANY_NUMBER, min: (card && numberOf(card)) ?? ANY_NUMBER.min };
}

export function fits(card: Card, { min, max }: NumberRange): boolean {
  const number = numberOf(card);
  return number === null || (number >= min && number <= max);
}

/** How many cards of one number lie together on top. */
export function streakOf(pile: readonly Card[]): number {
  const number = pile.length > 0 ? numberOf(pile[pile.length - 1]) : null;
  if (number === null) return 0;
  return pile.length - 1 - pile.findLastIndex((card) => numberOf(card) !== number);
}

export function isRun(cards: readonly Card[]): boolean {
  const [lowest, ...rest] = sorted(cards);
  const start = cards.length >= SHORTEST_RUN ? numberOf(lowest) : null;
  if (start === null) return false;
  return rest.every((card, i) => suitOf(card) === suitOf(lowest) && numberOf(card) === start + i + 1);
}

/** Returns the reason why these cards can't be played together on this pile, or null if they can. */
export function checkPlay(cards: readonly Card[], pile: readonly Card[], runs: boolean): RuleRefusal | null {
  if (cards.length === 0) return refuse({ code: 'no-cards' });
  const numbers = cards.map(numberOf);
  if (cards.length > 1 && numbers.includes(null)) return refuse({ code: 'power-alone' });
  if (new Set(numbers).size > 1 && !(runs && isRun(cards))) {
    return refuse({ code: 'mixed', runs });
  }
  const [lowest] = sorted(cards);
  const range = rangeOf(pile);
  if (fits(lowest, range)) return null;
  const number = numberOf(lowest) ?? 0;
  return refuse({ code: number < range.min ? 'too-low' : 'too-high', number, range });
}

function runsIn(cards: readonly Card[], range: NumberRange): Card[][] {
  return SUITS.flatMap((suit) =>
    NUMBERS.filter((number) => number >= range.min && number <= range.max).flatMap((start) => {
      const above = NUMBERS.slice(start - 1).map((number): Card => `${suit}-${number}`);
      const gap = above.findIndex((card) => !cards.includes(card));
      const longest = gap < 0 ? above : above.slice(0, gap);
      return longest.map((_, last) => longest.slice(0, last + 1)).slice(SHORTEST_RUN - 1);
    }),
  );
}

/** Every legal play from these cards. Plays that differ only in their colours are listed once. */
function playsFrom(cards: readonly Card[], pile: readonly Card[], runs: boolean): Card[][] {
  const range = rangeOf(pile);
  const plays: Card[][] = [];
  for (const card of sorted(cards.filter((each) => fits(each, range)))) {
    const last = plays.at(-1);
    const number = numberOf(card);
    if (last && number !== null && numberOf(last[0]) === number) plays.push([...last, card]);
    else if (last?.[0] !== card) plays.push([card]);
  }
  return runs ? [...plays, ...runsIn(cards, range)] : plays;
}

export function sourceOf({ handSize, up }: Pick<SeatView, 'handSize' | 'up'>): Source {
  if (handSize > 0) return 'hand';
  return up.some(Boolean) ? 'up' : 'down';
}

/** The cards that a seat chooses from, as far as the view shows them. */
function availableCards(seat: SeatView): Card[] {
  return sourceOf(seat) === 'hand' ? (seat.hand ?? []) : present(seat.up);
}

export function cardsLeft({ handSize, up, down }: SeatView): number {
  return handSize + [...up, ...down].filter(Boolean).length;
}

export function seatsToMove({ swapping, turn }: Pick<DinoView, 'swapping' | 'turn'>): Seat[] {
  if (swapping.length > 0) return swapping;
  return turn === null ? [] : [turn];
}

/** What a seat may do now, from its own view. */
export function movesFor(view: DinoView, seat: Seat): SeatMove[] {
  if (!seatsToMove(view).includes(seat)) return [];
  const own = view.seats[seat];
  if (view.swapping.length > 0) {
    const swaps = (own.hand ?? []).flatMap((hand) =>
      present(own.up).map((up): SeatMove => ({ type: 'swap', seat, hand, up })),
    );
    return [{ type: 'ready', seat }, ...swaps];
  }
  const moves: SeatMove[] =
    sourceOf(own) === 'down'
      ? own.down.flatMap((there, position) => (there ? [{ type: 'flip', seat, position }] : []))
      : playsFrom(availableCards(own), view.pile, view.options.runs).map((cards) => ({
          type: 'play',
          seat,
          cards,
        }));
  const mayPickUp = view.pile.length > 0 && (moves.length === 0 || view.options.freePickUp);
  return mayPickUp ? [...moves, { type: 'pick-up', seat }] : moves;
}
