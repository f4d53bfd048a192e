import type { Seat } from '../../../match/rules';
import type { DiceEvent, DiceState, DieColour } from '../rules/types';

function addToSupply(view: DiceState, seat: Seat, colours: DieColour[], each: 1 | -1): DiceState {
  const supply = view.supplies[seat].map(
    (count, colour) => count + each * colours.filter((other) => other === colour).length,
  );
  return { ...view, supplies: view.supplies.with(seat, supply) };
}

/** Copies what an event says into the view that is shown. It decides nothing: the rules already have. */
export function applyEvent(view: DiceState, event: DiceEvent): DiceState {
  switch (event.type) {
    case 'thrown':
      return event.dice.reduce(
        (next, { seat, face, colour }) => ({
          ...addToSupply(next, seat, [colour], -1),
          held: next.held.with(seat, { face, colour }),
        }),
        { ...view, volley: event.volley },
      );
    case 'placed': {
      const { seat, face, colour, lid } = event;
      const lids = view.lids.with(lid, view.lids[lid].with(face - 1, { seat, colour }));
      return { ...view, lids, held: view.held.with(seat, null) };
    }
    case 'dumped': {
      const dumped = [...view.dumped, { colour: event.colour, bin: event.bin }];
      return { ...view, dumped, held: view.held.with(event.seat, null) };
    }
    case 'fined': {
      const dumped = [...view.dumped, ...event.colours.map((colour) => ({ colour, bin: 0 as const }))];
      return { ...addToSupply(view, event.seat, event.colours, -1), dumped };
    }
    case 'spilled':
      return {
        ...addToSupply(view, event.seat, [event.colour], -1),
        dumped: [...view.dumped, { colour: event.colour, bin: 0 }],
      };
    case 'set':
      return {
        ...addToSupply(view, event.seat, event.colours, 1),
        lids: view.lids.map((lid) => lid.map(() => null)),
        sets: view.sets.with(event.seat, view.sets[event.seat] + 1),
      };
    default:
      return view;
  }
}
