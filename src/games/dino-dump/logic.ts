import { type Kit, LEVEL_BOTS } from '../../match/game';
import { driveCards } from './driver';
import { nameOf, present } from './rules/cards';
import { dinoDump } from './rules/dino-dump';
import { askOf, describeAsk } from './rules/plays';
import type { DinoEvent, DinoMove, DinoOptions, DinoState, DinoView } from './rules/types';
import { dinoMoveSchema, dinoOptionsSchema } from './schemas';

function summarise({ seats, deck, pile, burned, turn, out, loser }: DinoState): object {
  return {
    over: loser !== null,
    turn,
    hands: seats.map(({ hand }) => hand.length),
    up: seats.map(({ up }) => present(up).length),
    down: seats.map(({ down }) => present(down).length),
    deck: deck.length,
    pile: pile.length,
    burned: burned.length,
    out,
    loser,
  };
}

function standing({ turn, out, loser, pile, swapping }: DinoState, names: string[]): string {
  if (loser !== null) return `Winner: ${names[out[0]]}. The sticker goes to ${names[loser]}.`;
  if (turn === null) return 'Before the deal';
  if (swapping.length > 0) return `Still swapping: ${swapping.map((seat) => names[seat]).join(', ')}`;
  return `${names[turn]} to play ${describeAsk(askOf(pile))}`;
}

function describe(state: DinoState, names: string[]): string[] {
  const { seats, deck, pile, burned, out } = state;
  const top = pile.at(-1);
  return [
    standing(state, names),
    ...seats.map(({ hand, up, down }, seat) => {
      const place = out.includes(seat) ? `, out in place ${out.indexOf(seat) + 1}` : '';
      return `${names[seat]}: hand ${hand.length}, face up ${present(up).length}, face down ${present(down).length}${place}`;
    }),
    `Pile: ${pile.length}${top ? `, with ${nameOf(top)} on top` : ''}`,
    `Deck: ${deck.length}, burned: ${burned.length}`,
  ];
}

export const dinoDumpKit: Kit<DinoState, DinoMove, DinoEvent, DinoView, DinoOptions> = {
  rules: dinoDump,
  hasSecrets: true,
  moveSchema: dinoMoveSchema,
  optionsSchema: dinoOptionsSchema,
  drawOptions: (options, seats, random) => ({
    ...options,
    firstSeat: options.firstSeat ?? Math.floor(random() * seats),
  }),
  bots: LEVEL_BOTS,
  drive: driveCards,
  summarise,
  describe,
};
