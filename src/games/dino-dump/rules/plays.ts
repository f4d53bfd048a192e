/** What may be laid on a pile. */
import { type Refusal, refuse, type Seat } from '../../../match/rules';
import { type Card, isSeeThrough, NUMBERS, numberOf, present, SUITS, sorted, suitOf } from './cards';
import type { DinoView, SeatMove, SeatView, Source } from './types';

/** The numbers that a pile takes. */
export interface Ask {
  min: number;
  max: number;
}

export const ANYTHING: Ask = { min: 1, max: 8 };
export const FOUR_OR_UNDER: Ask = { min: 1, max: 4 };
export const BURNING_COUNT = 4;
const SHORTEST_RUN = 3;

/** The topmost card that isn't see-through. */
export function cardToAnswer(pile: readonly Card[]): Card | undefined {
  return pile.findLast((card) => !isSeeThrough(card));
}

export function askOf(pile: readonly Card[]): Ask {
  const card = cardToAnswer(pile);
  if (card === '4-or-under') return FOUR_OR_UNDER;
  return { ...ANYTHING, min: (card && numberOf(card)) ?? ANYTHING.min };
}

export function describeAsk({ min, max }: Ask): string {
  if (max < ANYTHING.max) return `${max} or under`;
  if (min === ANYTHING.min) return 'any card';
  return min === max ? `an ${min}` : `${min} or higher`;
}

export function fits(card: Card, { min, max }: Ask): boolean {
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

/** Why these cards are not one play on this pile, or null if they are. */
export function faultInPlay(cards: readonly Card[], pile: readonly Card[], runs: boolean): Refusal | null {
  if (cards.length === 0) return refuse('no-cards', 'A play needs at least one card.');
  const numbers = cards.map(numberOf);
  if (cards.length > 1 && numbers.includes(null))
    return refuse('power-alone', 'A power card is played alone.');
  if (new Set(numbers).size > 1 && !(runs && isRun(cards))) {
    const orRun = runs ? ', or be a run of three or more in one colour' : '';
    return refuse('mixed', `Cards played together must have the same number${orRun}.`);
  }
  const [lowest] = sorted(cards);
  const ask = askOf(pile);
  if (fits(lowest, ask)) return null;
  const number = numberOf(lowest) ?? 0;
  const [code, way] = number < ask.min ? ['too-low', 'low'] : ['too-high', 'high'];
  return refuse(code, `${number} is too ${way}: the pile asks for ${describeAsk(ask)}.`);
}

function runsIn(cards: readonly Card[], ask: Ask): Card[][] {
  return SUITS.flatMap((suit) =>
    NUMBERS.filter((number) => number >= ask.min && number <= ask.max).flatMap((start) => {
      const above = NUMBERS.slice(start - 1).map((number): Card => `${suit}-${number}`);
      const gap = above.findIndex((card) => !cards.includes(card));
      const longest = gap < 0 ? above : above.slice(0, gap);
      return longest.map((_, last) => longest.slice(0, last + 1)).slice(SHORTEST_RUN - 1);
    }),
  );
}

/** Every play from these cards. Sets that differ only in their colours are listed once. */
export function playsFrom(cards: readonly Card[], pile: readonly Card[], runs: boolean): Card[][] {
  const ask = askOf(pile);
  const plays: Card[][] = [];
  for (const card of sorted(cards.filter((each) => fits(each, ask)))) {
    const last = plays.at(-1);
    const number = numberOf(card);
    if (last && number !== null && numberOf(last[0]) === number) plays.push([...last, card]);
    else if (last?.[0] !== card) plays.push([card]);
  }
  return runs ? [...plays, ...runsIn(cards, ask)] : plays;
}

export function sourceOf({ handSize, up }: Pick<SeatView, 'handSize' | 'up'>): Source {
  if (handSize > 0) return 'hand';
  return up.some(Boolean) ? 'up' : 'down';
}

/** The cards that a seat chooses from, as far as the view shows them. */
export function cardsInReach(seat: SeatView): Card[] {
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
      : playsFrom(cardsInReach(own), view.pile, view.options.runs).map((cards) => ({
          type: 'play',
          seat,
          cards,
        }));
  const mayPickUp = view.pile.length > 0 && (moves.length === 0 || view.options.freePickUp);
  return mayPickUp ? [...moves, { type: 'pick-up', seat }] : moves;
}
