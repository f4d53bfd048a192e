import type { SeatFeats } from '../../match/cup-terms';
import type { GameLogic } from '../../match/game';
import { seatedInputs } from '../../match/network';
import { allSeats } from '../../match/rules';
import { createDinoDriver } from './driver';
import { present } from './rules/cards';
import { rangeOf } from './rules/plays';
import { dinoRules } from './rules/rules';
import type { DinoEvent, DinoState } from './rules/types';
import { dinoMessageSchema, dinoMoveSchema, dinoOptionsSchema } from './schemas';
import { describeRange, describeRefusal, nameOf } from './text';
import type { DinoTypes } from './types';

function stateAsJson({ seats, deck, pile, burned, turn, out, loser }: DinoState): object {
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

function headline({ turn, out, loser, pile, swapping }: DinoState, names: readonly string[]): string {
  if (loser !== null) return `Winner: ${names[out[0]]}. The sticker goes to ${names[loser]}.`;
  if (turn === null) return 'Before the deal';
  if (swapping.length > 0) return `Still swapping: ${swapping.map((seat) => names[seat]).join(', ')}`;
  return `${names[turn]} to play ${describeRange(rangeOf(pile))}`;
}

function describeState(state: DinoState, names: readonly string[]): string[] {
  const { seats, deck, pile, burned, out } = state;
  const top = pile.at(-1);
  return [
    headline(state, names),
    ...seats.map(({ hand, up, down }, seat) => {
      const place = out.includes(seat) ? `, out in place ${out.indexOf(seat) + 1}` : '';
      return `${names[seat]}: hand ${hand.length}, face up ${present(up).length}, face down ${present(down).length}${place}`;
    }),
    `Pile: ${pile.length}${top ? `, with ${nameOf(top)} on top` : ''}`,
    `Deck: ${deck.length}, burned: ${burned.length}`,
  ];
}

function feats(events: readonly DinoEvent[], seats: number): SeatFeats[] {
  const all = allSeats(seats).map((): SeatFeats => ({ figures: {}, timesMs: [] }));
  function add(seat: number, id: string, count: number): void {
    all[seat].figures[id] = (all[seat].figures[id] ?? 0) + count;
  }
  for (const event of events) {
    if (event.type === 'pick-up') add(event.seat, 'picked-up', event.cards.length);
    else if (event.type === 'burn') add(event.seat, 'burned', event.count);
    else if (event.type === 'flip' && event.fits) add(event.seat, 'good-flips', 1);
  }
  return all;
}

export const dinoDumpLogic: GameLogic<DinoTypes> = {
  rules: dinoRules,
  hasSecrets: true,
  moveSchema: dinoMoveSchema,
  optionsSchema: dinoOptionsSchema,
  randomiseOptions: (options, seats, random) => ({
    ...options,
    firstSeat: options.firstSeat ?? Math.floor(random() * seats),
  }),
  createDriver: createDinoDriver,
  network: seatedInputs(dinoMessageSchema),
  feats,
  isOut: ({ out }, seat) => out.includes(seat),
  stateAsJson,
  describeState,
  describeRefusal,
};
