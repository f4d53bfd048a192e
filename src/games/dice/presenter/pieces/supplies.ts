/** The stacks of dice that stand on the ground in front of each seat. */
import type { Seat } from '../../../../match/rules';
import type { Arc, Placement } from '../../../../stage/dice/die-motions';
import type { DieColour } from '../../rules/types';
import { inSupply, type Spot } from './places';

/** A die's flight to a supply, and the time from one die of a set to the next. */
export const PAY_SECONDS = 0.55;
export const PAY_GAP_SECONDS = 0.08;

export type Flight = Omit<Arc, 'start'> & { delay?: number };

export class Supplies<Die extends { origin: DieColour }> {
  private stacks: Die[][] = [];

  constructor(
    private readonly spots: Spot[],
    private readonly startingDice: number,
    private readonly send: (die: Die, to: Placement, flight: Flight) => void,
  ) {}

  /** `counts` has each seat's number of dice of each colour. */
  arrange(counts: number[][], create: (origin: DieColour, at: Placement) => Die): void {
    this.stacks = counts.map((byColour, seat) =>
      byColour
        .flatMap((count, origin) => new Array<DieColour>(count).fill(origin))
        .map((origin, index, all) =>
          create(origin, inSupply(this.spots[seat], index, all.length, this.startingDice)),
        ),
    );
  }

  take(seat: Seat, origin: DieColour): Die {
    const stack = this.stacks[seat];
    const { scale } = this.placeOf(seat, 0);
    const index = stack.findLastIndex((die) => die.origin === origin);
    const die = stack[index];
    stack[index] = stack[stack.length - 1];
    stack.pop();
    this.restack(seat, scale, index);
    return die;
  }

  add(seat: Seat, dice: Die[]): void {
    const { scale } = this.placeOf(seat, 0);
    const { via } = this.spots[seat];
    const first = this.stacks[seat].push(...dice) - dice.length;
    this.restack(seat, scale);
    for (const [index, die] of dice.entries()) {
      const flight = {
        seconds: PAY_SECONDS,
        height: via ? 4 : 6.5,
        flips: 1,
        via,
        delay: PAY_GAP_SECONDS * index,
      };
      this.send(die, this.placeOf(seat, first + index), flight);
    }
  }

  /** Takes up to `most` dice off the seat's stack. */
  takeSome(seat: Seat, most: number): Die[] {
    return this.stacks[seat].splice(-most);
  }

  private placeOf(seat: Seat, index: number): Placement {
    return inSupply(this.spots[seat], index, this.stacks[seat].length, this.startingDice);
  }

  /** Moves a die into the gap that one left, or all of them if the stack is now drawn at another size. */
  private restack(seat: Seat, scaleBefore: number, gap = -1): void {
    const rescaled = this.placeOf(seat, 0).scale !== scaleBefore;
    for (const [index, die] of this.stacks[seat].entries()) {
      if (rescaled || index === gap) this.send(die, this.placeOf(seat, index), { seconds: 0.3, height: 1 });
    }
  }
}
