/** The English that the command line needs. The players' words are in `model/`. */
import { type Card, isPower, numberOf, type Power, suitOf } from './rules/cards';
import { ANY_NUMBER } from './rules/plays';
import { type NumberRange, ROW } from './rules/types';
import type { DinoTypes } from './types';

const POWER_NAMES: Record<Power, string> = {
  'back-to-1': 'Back to 1',
  'cant-see-me': "Can't See Me",
  '4-or-under': '4 or Under',
  'switch-direction': 'Switch Direction',
  'burn-deck': 'Burn Deck',
};

export function nameOf(card: Card): string {
  return isPower(card) ? POWER_NAMES[card] : `${suitOf(card)} ${numberOf(card)}`;
}

export function describeRange({ min, max }: NumberRange): string {
  if (max < ANY_NUMBER.max) return `${max} or under`;
  if (min === ANY_NUMBER.min) return 'any card';
  return min === max ? `an ${min}` : `${min} or higher`;
}

export function describeRefusal(refusal: DinoTypes['refusal'], names: readonly string[]): string {
  switch (refusal.code) {
    case 'over':
      return 'The game is over.';
    case 'dealt':
      return 'The cards are already dealt.';
    case 'not-dealt':
      return 'The first move must be the deal.';
    case 'bad-deal-rows':
      return `"${refusal.field}" must give ${ROW} cards to each of the ${refusal.seats} seats.`;
    case 'bad-deal-missing':
      return `The deal must be exactly the pack, but a ${refusal.card} is missing.`;
    case 'bad-deal-extra':
      return `The deal must be exactly the pack, but there is a ${refusal.card} too many.`;
    case 'no-seat':
      return `There is no seat ${refusal.seat}.`;
    case 'no-swapping':
      return 'The house rule for swapping is off.';
    case 'swapping':
      return `${names[refusal.seat]} is still swapping.`;
    case 'swapped':
      return `${names[refusal.seat]} has finished swapping.`;
    case 'not-your-turn':
      return `It is ${names[refusal.turn]}'s turn, not ${names[refusal.seat]}'s.`;
    case 'not-held': {
      const place = refusal.place === 'hand' ? 'in hand' : 'face up';
      return `${names[refusal.seat]} has no ${nameOf(refusal.card)} ${place} to ${refusal.action}.`;
    }
    case 'no-cards':
      return 'A play needs at least one card.';
    case 'power-alone':
      return 'A power card is played alone.';
    case 'mixed': {
      const orRun = refusal.runs ? ', or be a run of three or more in one colour' : '';
      return `Cards played together must have the same number${orRun}.`;
    }
    case 'too-low':
      return `${refusal.number} is too low: the pile asks for ${describeRange(refusal.range)}.`;
    case 'too-high':
      return `${refusal.number} is too high: the pile asks for ${describeRange(refusal.range)}.`;
    case 'must-flip':
      return `${names[refusal.seat]} must flip a face-down card.`;
    case 'flip-last':
      return `${names[refusal.seat]} can flip only when the hand and the face-up cards are gone.`;
    case 'already-flipped':
      return `${names[refusal.seat]} has no face-down card at position ${refusal.position}.`;
    case 'must-play':
      return `${names[refusal.seat]} has a card to play, and so must play.`;
    case 'no-pile':
      return 'There is no pile to pick up.';
    case 'bot-has-seat':
      return 'A bot is playing this seat.';
    case 'player-dealt':
      return 'A player cannot deal the cards.';
    case 'not-your-seat':
      return 'You can move only for your own seat.';
  }
}
