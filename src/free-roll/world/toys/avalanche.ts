import { Vec3 as Vector } from 'cannon-es';
import { between, randomDirection, randomRotation } from '../../../physics/maths';
import { DUMPSTER } from '../../../physics/measures';
import type { Random } from '../../../physics/random';
import { STEP } from '../../../physics/settings';
import { AVALANCHE_DICE, BUCKET_START, TINS_IN_THE_WAY, TIP_PIVOT } from '../measures';
import type { AvalanchePhase } from '../protocol';
import type { Bucket } from './bucket';
import type { DiceSet } from './dice';
import type { Dumpster } from './dumpster';
import { FULL_TIN_MASS, type Tins } from './tins';

/** It fills the dumpster to the brim. */
const POURED = 220;
/** No phase waits for longer than this, whatever the player has put in its way. */
const PATIENCE_SECONDS = 8;
const RUMBLE_SECONDS = 0.55;
const GUSH = { fromTip: 1.25, speed: 27, triesPerStep: 12, spacing: 1.5 };
/** Places on the dumpster's floor. When it lies down they are its upper part, hidden under its back wall. */
const SPRINGS = [-4, -2.45, -0.9].flatMap((z) =>
  [0, 1, 2, 3, 4, 5].map(
    (column) => new Vector(DUMPSTER.minX + 2 + 1.64 * column, DUMPSTER.floorY + 0.85, z + 0.7 - TIP_PIVOT[2]),
  ),
);

interface Toys {
  dice: DiceSet;
  dumpster: Dumpster;
  bucket: Bucket;
  tins: Tins;
  random: Random;
}

/**
 * Plays the toys in turn, as a player could: it pours, slams the lid and tips the dumpster onto the cans.
 * The dumpster holds only a quarter of the dice, so the rest are added at its floor as it empties.
 */
export class Avalanche {
  phase: AvalanchePhase | null = null;
  /** The dice that are still to come, beyond those in the bucket. */
  reserve = 0;
  private seconds = 0;

  constructor(private readonly toys: Toys) {}

  /** There must be room for all its dice. */
  start(): void {
    const { dumpster, tins } = this.toys;
    this.reserve = AVALANCHE_DICE;
    tins.place([]);
    if (dumpster.isTipped) dumpster.tipOver(false);
    else dumpster.hold(null);
    dumpster.lid.swing(false);
    this.enter('ready');
  }

  stop(): void {
    this.phase = null;
    this.reserve = 0;
  }

  step(): void {
    if (this.phase === null) return;
    const { dumpster, bucket, tins } = this.toys;
    this.seconds += STEP;
    const until = (isDone: boolean): boolean => isDone || this.seconds > PATIENCE_SECONDS;
    if (this.phase === 'ready' && until(!dumpster.isBusy && bucket.phase === 'away')) {
      tins.restack(TINS_IN_THE_WAY, FULL_TIN_MASS);
      bucket.moveTo(BUCKET_START.x, BUCKET_START.z);
      bucket.tiltTo(1);
      bucket.bring(POURED);
      this.reserve -= POURED;
      this.enter('pour');
    } else if (this.phase === 'pour' && until(bucket.count === null)) {
      this.reserve += bucket.count ?? 0;
      bucket.leave();
      dumpster.lid.swing(true);
      this.enter('slam');
    } else if (this.phase === 'slam' && until(!dumpster.lid.isSwinging)) {
      dumpster.shake(RUMBLE_SECONDS);
      this.enter('rumble');
    } else if (this.phase === 'rumble' && this.seconds > RUMBLE_SECONDS) {
      dumpster.tipOver(true);
      this.enter('tip');
    } else if (this.phase === 'tip') {
      if (dumpster.tipAngle > GUSH.fromTip) this.gush();
      if (until(this.reserve === 0)) this.stop();
    }
  }

  private enter(phase: AvalanchePhase): void {
    this.phase = phase;
    this.seconds = 0;
  }

  private gush(): void {
    const { dice, dumpster, random } = this.toys;
    const { body } = dumpster;
    // It stays up on its rim until the last die is out.
    dumpster.tipOver(true, 0.5);
    const inside = dice.all.filter((die) => dumpster.holds(die));
    for (let tries = 0; tries < GUSH.triesPerStep && this.reserve > 0; tries++) {
      const at = body.pointToWorldFrame(SPRINGS[Math.floor(random() * SPRINGS.length)]);
      if (inside.some((die) => die.position.distanceSquared(at) < GUSH.spacing ** 2)) continue;
      const die = dice.addRandom({ position: at.toArray(), rotation: randomRotation(random) });
      body.vectorToWorldFrame(new Vector(between(random, -3, 3), GUSH.speed, 0), die.velocity);
      die.angularVelocity.set(...randomDirection(random)).scale(8, die.angularVelocity);
      inside.push(die);
      this.reserve--;
    }
  }
}
