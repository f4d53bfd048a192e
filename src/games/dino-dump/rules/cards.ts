export const SUITS = ['red', 'green', 'blue', 'yellow'] as const;
export const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export const POWERS = ['back-to-1', 'cant-see-me', '4-or-under', 'switch-direction', 'burn-deck'] as const;

export type Suit = (typeof SUITS)[number];
export type Power = (typeof POWERS)[number];
export type Card = `${Suit}-${(typeof NUMBERS)[number]}` | Power;

const COPIES = { number: 2, power: 4 };

/** Each different card once, in the order in which a hand is sorted. */
export const CARDS: readonly Card[] = [
  ...NUMBERS.flatMap((number) => SUITS.map((suit): Card => `${suit}-${number}`)),
  ...POWERS,
];

const PLACES = new Map(CARDS.map((card, place) => [card, place]));

/** The card's index in `CARDS`. */
export function placeOf(card: Card): number {
  return PLACES.get(card) ?? -1;
}

/** Null for a power card. */
export function numberOf(card: Card): number | null {
  return NUMBERS[Math.floor(placeOf(card) / SUITS.length)] ?? null;
}

export function isPower(card: Card): card is Power {
  return numberOf(card) === null;
}

export function suitOf(card: Card): Suit | null {
  return isPower(card) ? null : SUITS[placeOf(card) % SUITS.length];
}

export function isSeeThrough(card: Card): boolean {
  return card === 'cant-see-me' || card === 'switch-direction';
}

export const PACK: readonly Card[] = CARDS.flatMap((card) =>
  Array<Card>(isPower(card) ? COPIES.power : COPIES.number).fill(card),
);

export function sorted(cards: readonly Card[]): Card[] {
  return cards.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** Removes one copy of each card in `taken`, where there is one. */
export function without(cards: readonly Card[], taken: readonly Card[]): Card[] {
  const left = [...cards];
  for (const card of taken) {
    const index = left.indexOf(card);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

/** The cards in a row of places, some of which may be empty. */
export function present(places: readonly (Card | null)[]): Card[] {
  return places.filter((card) => card !== null);
}

/** The Fisher-Yates shuffle, in place. */
export function shuffle<T>(items: T[], random: () => number): T[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    const item = items[last];
    items[last] = items[other];
    items[other] = item;
  }
  return items;
}
