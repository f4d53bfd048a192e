/** What each seat of a dice match did that might earn an award. */
import type { SeatFeats } from '../../match/cup-terms';
import { allSeats, type Seat } from '../../match/rules';
import type { DICE_AWARDS } from './awards';
import type { DiceEvent } from './rules/types';

type Figures = Partial<Record<(typeof DICE_AWARDS)[number]['id'], number>>;

/** One die is not a run. */
const SHORTEST_RUN = 2;

function featsOfSeat(events: readonly DiceEvent[], seat: Seat): SeatFeats {
  const figures: Figures = {};
  const timesMs: number[] = [];
  function add(id: keyof Figures): void {
    figures[id] = (figures[id] ?? 0) + 1;
  }
  let run = { type: '', length: 0 };
  for (const event of events) {
    const face = event.type === 'thrown' && event.dice.find((die) => die.seat === seat)?.face;
    if (face === 1 || face === 6) add(face === 1 ? 'ones' : 'sixes');
    if (!('seat' in event) || event.seat !== seat) continue;
    if (event.type === 'set') add('sets');
    if (event.type !== 'placed' && event.type !== 'dumped') continue;
    add(event.type);
    if (event.fumbled) add('slips');
    else if (event.ms !== undefined) timesMs.push(Math.round(event.ms));
    run = { type: event.type, length: run.type === event.type ? run.length + 1 : 1 };
    const id = event.type === 'placed' ? 'hot-run' : 'dry-run';
    if (run.length >= SHORTEST_RUN) figures[id] = Math.max(figures[id] ?? 0, run.length);
  }
  if (timesMs.length > 0) figures.quickest = Math.min(...timesMs);
  return { figures, timesMs };
}

export function featsOf(events: readonly DiceEvent[], seats: number): SeatFeats[] {
  return allSeats(seats).map((seat) => featsOfSeat(events, seat));
}
