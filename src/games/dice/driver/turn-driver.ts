import type { Driver, DriverContext } from '../../../match/driver';
import { refuse, type Seat } from '../../../match/rules';
import type { ThrowInput, TurnTypes } from '../protocol';
import { colourToThrow, nextThrowers } from '../rules/position';
import type { RecordedDiceMove } from '../schemas';
import { type Thrower, throwTogether } from './thrower';

const PACED_PAUSE_MS = 1000;

/** Runs a dice game by turns. In the roll-off, the first person to throw sends everyone's dice. */
export function createTurnDriver(context: DriverContext<TurnTypes>, thrower: Thrower): Driver<TurnTypes> {
  let botsWaitUntil = -Infinity;

  const waitingOn = (): Seat[] => nextThrowers(context.state);

  function botsAreNext(): boolean {
    return waitingOn().length > 0 && waitingOn().every((seat) => context.botAt(seat));
  }

  function throwNow({ seat, gesture, colour: preferred }: ThrowInput, now: number): void {
    const thrown = throwTogether(thrower, context, waitingOn(), (other) =>
      other === seat ? gesture : undefined,
    );
    const colour = colourToThrow(context.state, seat, preferred);
    const move: RecordedDiceMove = context.state.rollOff
      ? { type: 'roll-off', faces: thrown.bySeat }
      : { type: 'roll', seat, face: thrown.faces[0], colour: colour === seat ? undefined : colour };
    context.makeMove({ ...move, throw: thrown.recorded }, thrown.clip);
    if (context.pacesBots) botsWaitUntil = now + thrown.seconds * 1000 + PACED_PAUSE_MS;
  }

  return {
    waitingOn,
    step(input, now) {
      if (input.type === 'throw') {
        if (waitingOn().includes(input.seat) && !context.botAt(input.seat)) throwNow(input, now);
        else context.reject(input.seat, refuse({ code: 'not-your-throw' }));
      } else if (botsAreNext() && now >= botsWaitUntil) {
        throwNow({ type: 'throw', seat: waitingOn()[0] }, now);
      }
      return botsAreNext() ? Math.max(now, botsWaitUntil) : null;
    },
  };
}
