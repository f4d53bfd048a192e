/** How the Alley Ladder's rivals play. Each has one habit that a player can learn, and use against it. */
import type { Random } from '../../../physics/random';
import { honest, type Observation, type Racer, reaction, reader, WRONG_SHARE, waiter } from './reactions';

function timed(medianFor: (observation: Observation) => number, random: Random): Racer {
  return reader((observation) => reaction(medianFor(observation), random), WRONG_SHARE, random);
}

export const RIVAL_RACERS = {
  /** Sleeps through every third volley. */
  pigeon(random) {
    const awake = honest(2200, 0.1, random);
    return {
      ...awake,
      onStart: (observation) => (observation.volley % 3 === 0 ? [] : awake.onStart(observation)),
    };
  },
  /** DASHes at once without reading its die, so it spills whenever its slot is taken. */
  dog: (random) => ({
    ...honest(0, 0, random),
    onStart: () => [{ action: 'dash', afterMs: reaction(800, random) }],
  }),
  /** Never DUMPs, so it brings the lid down only with a die that fits. */
  mouse(random) {
    // It darts out now and then, which troubles a quick player as much as a slow one.
    const placing = reader(({ volley }) => reaction(volley % 3 === 0 ? 680 : 1560, random), 0, random);
    return { onStart: (observation) => (observation.fits ? placing.onStart(observation) : []) };
  },
  /** In a watched volley it holds a fitting die for the last slot, however long that takes. */
  cat(random) {
    const base = waiter(400, random);
    return {
      ...base,
      onStart: (observation) => (observation.watched && observation.fits ? [] : base.onStart(observation)),
    };
  },
  /** Counts the pips one by one. */
  crow: (random) => timed(({ face }) => 215 + 138 * face, random),
  /** Starts very fast, and tires. */
  squirrel: (random) => timed(({ volley }) => Math.min(900, 290 + 25 * volley), random),
  /** DUMPs at once to bring the lid down, but is careful when it places. */
  fox: (random) => timed(({ fits }) => (fits ? 605 : 395), random),
  /** Lazy while the lid is empty, and very quick once it fills. */
  raccoon: (random) => reader(({ freeSlots }) => reaction(360 + 66 * freeSlots, random), 0.005, random),
} satisfies Record<string, (random: Random) => Racer>;

export type RivalId = keyof typeof RIVAL_RACERS;

export function isRival(name: string | undefined): name is RivalId {
  return name !== undefined && Object.hasOwn(RIVAL_RACERS, name);
}
