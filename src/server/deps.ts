import type { GameId } from '../games/definitions';
import type { Thrower } from '../games/dice/driver/thrower';
import type { Clock } from '../match/clock';
import type { Kit } from '../match/game';
import type { Limits } from '../net/limits';
import type { Random } from '../physics/random';

/** What a room is given to run on. */
export interface Setting {
  /** Its time must mean the same in every process, as a room may move. */
  clock: Pick<Clock, 'now' | 'after'>;
  /** Every message that reached the machine before this time has been read. */
  heardTo(): number;
  random: Random;
  thrower: Thrower;
  kits: Record<GameId, Kit>;
  limits: Limits;
}
