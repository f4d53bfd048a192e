/** What the buttons and keys do. */
import { t } from '@lingui/core/macro';
import { clamp } from '../../physics/maths';
import { BUCKET_REACH, BUCKET_START, HAND_REACH, nearestIn, type Spot } from '../world/measures';
import { rayDownTo } from '../world/protocol';
import type { FreeRollPresenter } from './presenter';

const HAND_START: Spot = { x: 3, z: 12 };
const TILT_STEP = 0.05;

export class Actions {
  /** Where fresh dice start, just out of the camera's sight. The scene keeps it up to date. */
  entryZ = 28;
  private hand = HAND_START;
  private aim = HAND_START;
  private bucket = BUCKET_START;

  constructor(private readonly presenter: FreeRollPresenter) {}

  private get now() {
    return this.presenter.state.getState();
  }

  throwDice(): void {
    const { throwCount: count, arena } = this.now;
    this.presenter.send({ type: 'throw', count, arena, entryZ: this.entryZ });
    this.presenter.services.sound.cue('throw');
    // The keys' empty hand would keep the camera from following the throw.
    if (this.now.held === 0) this.presenter.state.setState({ keys: 'unused' });
  }

  avalanche(): void {
    if (this.now.avalanche !== null) return;
    this.bucket = BUCKET_START;
    this.presenter.send({ type: 'avalanche' });
    this.presenter.state.setState({ tilt: 1 });
    this.presenter.services.announce(t`Avalanche!`);
  }

  /** Brings a bucket and tilts it. With one already there, it stops or restarts the pour. */
  pour(): void {
    const { inBucket, pourCount, tilt, lidShut, tipped } = this.now;
    if (inBucket !== null) {
      this.tiltBucket(tilt > 0 ? 0 : 1);
      return;
    }
    if (lidShut) this.presenter.send({ type: 'swing-lid', shut: false });
    this.moveBucket(tipped ? { x: 6, z: BUCKET_REACH.maxZ } : BUCKET_START);
    this.tiltBucket(1);
    this.presenter.send({ type: 'bring-bucket', count: pourCount });
  }

  tiltBucket(wanted: number): void {
    const tilt = clamp(Math.round(wanted * 100) / 100, 0, 1);
    this.presenter.send({ type: 'tilt-bucket', tilt });
    this.presenter.state.setState({ tilt });
  }

  nudgeTilt(direction: 1 | -1): void {
    if (this.now.inBucket !== null) this.tiltBucket(this.now.tilt + direction * TILT_STEP);
  }

  moveBucket(to: Spot): void {
    this.bucket = nearestIn(BUCKET_REACH, to);
    this.presenter.send({ type: 'move-bucket', to: this.bucket });
  }

  removeBucket(): void {
    this.presenter.send({ type: 'remove-bucket' });
  }

  swingLid(): void {
    const shut = !this.now.lidShut;
    this.presenter.send({ type: 'swing-lid', shut });
    if (!shut) this.presenter.services.sound.cue('creak');
  }

  shake(): void {
    this.presenter.send({ type: 'shake' });
  }

  tip(): void {
    this.presenter.send({ type: 'tip', over: !this.now.tipped });
    this.presenter.services.sound.cue('creak');
  }

  stackTins(): void {
    this.presenter.send({ type: 'stack-tins' });
  }

  clear(): void {
    this.presenter.send({ type: 'clear' });
  }

  /** Moves the aim, the hand or the bucket by a key press. */
  step(x: number, z: number): void {
    const { keys, held, inBucket } = this.now;
    const moved = (from: Spot): Spot => nearestIn(HAND_REACH, { x: from.x + x, z: from.z + z });
    if (keys === 'aim' && held > 0) this.aimAt(moved(this.aim));
    else if (inBucket !== null && held === 0) this.moveBucket(moved(this.bucket));
    else this.moveHand(moved(this.hand));
  }

  /** Picks up what is nearest to the hand, or sets down what it holds. */
  grab(scoop: boolean): void {
    this.moveHand(this.hand);
    this.presenter.send(this.now.held > 0 ? { type: 'set-down' } : { type: 'grab', scoop });
  }

  /** The first call starts aiming, and the second throws. */
  fling(): void {
    if (this.now.held === 0) return;
    if (this.now.keys !== 'aim') this.aimAt(this.hand);
    else {
      this.presenter.send({ type: 'fling-at-aim' });
      this.presenter.services.sound.cue('throw');
      this.presenter.state.setState({ keys: 'hand' });
    }
  }

  rattle(): void {
    if (this.now.held > 0) this.presenter.send({ type: 'rattle' });
  }

  /** Leaves a replay, stops aiming, puts back what is held, or sends the bucket away. */
  cancel(): void {
    const { mode, keys, held, inBucket } = this.now;
    if (mode !== 'live') this.presenter.goLive();
    else if (keys === 'aim' && held > 0) this.presenter.state.setState({ keys: 'hand' });
    else if (held > 0) this.presenter.send({ type: 'put-back' });
    else if (inBucket !== null) this.removeBucket();
    else this.presenter.state.setState({ keys: 'unused' });
  }

  private moveHand(to: Spot): void {
    this.presenter.send({ type: 'move-hand', ray: rayDownTo(to) });
    this.hand = to;
    if (this.now.keys !== 'hand') this.presenter.state.setState({ keys: 'hand' });
  }

  private aimAt(at: Spot): void {
    this.presenter.send({ type: 'aim', at });
    this.aim = at;
    if (this.now.keys !== 'aim') this.presenter.state.setState({ keys: 'aim' });
  }
}
