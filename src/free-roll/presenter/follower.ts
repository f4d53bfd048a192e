/** Sends the camera to the action, until the player takes it. */
import type { StoreApi } from 'zustand/vanilla';
import type { ArenaId, Vec3 } from '../../physics/types';
import type { Command } from '../world/protocol';
import { boxAroundBodies, type Crop } from './action-box';
import type { FixedViewId, FreeRollState, View } from './state';
import { groundInView } from './views';

const VIEW_OF_ARENA: Record<ArenaId, FixedViewId> = { tray: 'tray', dumpster: 'dumpster', alley: 'alley' };
const VIEW_OF_COMMAND: Partial<Record<Command['type'], FixedViewId>> = {
  avalanche: 'dumpster',
  'bring-bucket': 'dumpster',
  'swing-lid': 'dumpster',
  shake: 'dumpster',
  tip: 'dumpster',
  'stack-tins': 'alley',
  'fling-at-aim': 'alley',
  aim: 'alley',
  clear: 'alley',
};
const CLOSE_UP: Crop = { strays: 0.04, margin: 1.6, least: [11, 2, 9] };
/** How far outside a view's ground something may be before the camera draws back. */
const SLACK = 1.5;

export class Follower {
  /** Whether the last thing that the player did set dice rolling, which they will want to read. */
  private awaitsDice = false;

  constructor(private readonly state: StoreApi<FreeRollState>) {}

  /** The player picks a view, and gives the camera back. */
  choose(id: FixedViewId): void {
    this.state.setState({ view: { id }, ownsCamera: false });
  }

  hear(command: Command): void {
    const { lidShut, tipped } = this.state.getState();
    if (command.type === 'throw') this.go({ id: VIEW_OF_ARENA[lidShut || tipped ? 'alley' : command.arena] });
    const id = VIEW_OF_COMMAND[command.type];
    if (id) this.go({ id });
    if (command.type === 'move-hand' || command.type === 'rattle') return;
    // Someone who is building a tower wants the camera to hold still.
    this.awaitsDice = !['grab', 'set-down', 'put-back', 'clear', 'stack-tins', 'aim'].includes(command.type);
  }

  /** Draws back to the whole alley if the hand, or what it has flung, is leaving the picture. */
  keepInView(places: readonly Vec3[]): void {
    const box = groundInView(this.state.getState());
    const isOut = (place: Vec3): boolean =>
      box !== null &&
      [0, 2].some((axis) => place[axis] < box.min[axis] - SLACK || place[axis] > box.max[axis] + SLACK);
    if (places.some(isOut)) this.go({ id: 'alley' });
  }

  /** Everything has stopped, and these are the places of what had moved. */
  settle(places: Vec3[]): void {
    const { inBucket, lidShut } = this.state.getState();
    const isHidden = lidShut && this.state.getState().view.id === 'dumpster';
    if (this.awaitsDice && places.length > 0 && inBucket === null && !isHidden)
      this.go({ id: 'close', box: boxAroundBodies(places, CLOSE_UP) });
    this.awaitsDice = false;
  }

  private go(view: View): void {
    const { ownsCamera, view: now } = this.state.getState();
    if (!ownsCamera && (view.id === 'close' || view.id !== now.id)) this.state.setState({ view });
  }
}
