import { expect } from 'vitest';
import { sorted } from '../../src/games/dino-dump/rules/cards';
import { dinoRules } from '../../src/games/dino-dump/rules/rules';
import { DEFAULT_OPTIONS } from './games';

const SHORT = {
  r: 'red',
  g: 'green',
  b: 'blue',
  y: 'yellow',
  back: 'back-to-1',
  ghost: 'cant-see-me',
  under: '4-or-under',
  switch: 'switch-direction',
  burn: 'burn-deck',
};

/** "r5 g5 ghost" is a red 5, a green 5 and a Can't See Me. */
export function cards(text = '') {
  return (text.match(/\S+/g) ?? []).map((word) => SHORT[word] ?? `${SHORT[word[0]]}-${word[1]}`);
}

/** Each seat is written "hand / face up / face down". Seat 0 is to move. */
export function position(seats, { pile = '', deck = '', options = {}, ...rest } = {}) {
  return {
    ...dinoRules.start(seats.length, { ...DEFAULT_OPTIONS, ...options }),
    seats: seats.map((seat) => {
      const [hand, up = [], down = []] = seat.split('/').map(cards);
      return { hand: sorted(hand), seen: [], up, down };
    }),
    pile: cards(pile),
    deck: cards(deck),
    turn: 0,
    ...rest,
  };
}

export const play = (text, seat = 0) => ({ type: 'play', seat, cards: cards(text) });
export const flip = (place, seat = 0) => ({ type: 'flip', seat, position: place });
export const pickUp = (seat = 0) => ({ type: 'pick-up', seat });

export function applied(state, ...moves) {
  return moves.reduce((current, move) => {
    const result = dinoRules.apply(current, move);
    expect(result.code).toBeUndefined();
    return result.state;
  }, state);
}

/** The refusal's code, or undefined if the move is legal. */
export function refusal(state, move) {
  return dinoRules.apply(state, move).code;
}
