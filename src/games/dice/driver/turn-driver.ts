import type { Driver, Table } from '../../../match/game';
import type { Input } from '../../../match/protocol';
import type { Seat } from '../../../match/rules';
import { colourToThrow, nextThrowers } from '../rules/position';
import type { DiceOptions, DiceState } from '../rules/types';
import type { RecordedDiceMove } from '../schemas';
import { throwTogether } from './throw-together';

const PACED_PAUSE_MS = 1000;

/** Runs a dice game by turns. In the roll-off, the first person to let go sends everyone's dice. */
export function driveTurns(table: Table<DiceState, RecordedDiceMove, DiceOptions>): Driver {
  let botsWaitUntil = -Infinity;

  const waitingOn = (): Seat[] => nextThrowers(table.state);

  function botsAreNext(): boolean {
    return waitingOn().length > 0 && waitingOn().every((seat) => table.botAt(seat));
  }

  function throwNow({ seat, gesture, colour: wish }: Input & { type: 'throw' }, now: number): void {
    const thrown = throwTogether(table, waitingOn(), (other) => (other === seat ? gesture : undefined));
    const colour = colourToThrow(table.state, seat, wish);
    const move: RecordedDiceMove = table.state.rollOff
      ? { type: 'roll-off', faces: thrown.bySeat }
      : { type: 'roll', seat, face: thrown.faces[0], colour: colour === seat ? undefined : colour };
    table.play({ ...move, throw: thrown.recorded }, thrown.clip);
    if (table.paced) botsWaitUntil = now + thrown.seconds * 1000 + PACED_PAUSE_MS;
  }

  return {
    waitingOn,
    step(input, now) {
      if (input.type === 'throw') {
        if (waitingOn().includes(input.seat) && !table.botAt(input.seat)) throwNow(input, now);
        else table.cue({ type: 'refused', seat: input.seat, message: 'It is not your throw.' });
      } else if (botsAreNext() && now >= botsWaitUntil) {
        throwNow({ type: 'throw', seat: waitingOn()[0] }, now);
      }
      return botsAreNext() ? Math.max(now, botsWaitUntil) : null;
    },
  };
}
