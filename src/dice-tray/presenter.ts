import { t } from '@lingui/core/macro';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { formatList } from '../i18n/format';
import type { ColourId } from '../match/colours';
import { poseAt } from '../physics/clip';
import { mix, smoothstep } from '../physics/maths';
import { LIFT_SECONDS } from '../physics/rethrow';
import { impactsAndSlides } from '../physics/sliding';
import type { Clip, Flick, Pose, Quat, Vec3 } from '../physics/types';
import type { Services } from '../presentation/presenter';
import { createTimeline, type Script, type Timeline } from '../presentation/timeline';
import type { DrawnDie } from '../stage/dice/drawn-die';
import type { StoredValue } from '../storage/stored-value';
import type { ReadThrow, StoredTray, TrayDie } from './stored-tray';
import { firstDice, readDice, throwFreeDice, totalOf, withCount } from './tray-rules';

/** The dice are gathered from where they lie, before they are let go. */
const GATHER_SECONDS = 0.22;

export const colourOf = ({ held }: { held: boolean }): ColourId => (held ? 'yellow' : 'white');

export function throwText(read: ReadThrow): string {
  const faces = formatList(
    read.map(({ face, held }) =>
      held
        ? t({
            comment: 'Read aloud in a list: a die with this number was kept out of the throw',
            message: `${face} held`,
          })
        : String(face),
    ),
    'unit',
  );
  return t({
    comment: 'Read aloud. faces lists the numbers on the dice.',
    message: `${faces}. Total ${{ total: totalOf(read) }}.`,
  });
}

/** What the player has seen. During a throw it trails what is stored. */
export interface TrayView extends StoredTray {
  /** `rethrow` is while a die that did not land flat is carried back up. */
  phase: 'resting' | 'rolling' | 'rethrow';
}

function partWay(from: Pose, to: Pose, share: number): Pose {
  const sign = Math.sign(from.rotation.reduce((dot, part, k) => dot + part * to.rotation[k], 0)) || 1;
  const rotation = from.rotation.map((part, k) => mix(sign * part, to.rotation[k], share));
  // It rises first, to clear the dice that are held.
  const shares = [share, Math.min(1, 3 * share), share];
  return {
    position: from.position.map((part, axis) => mix(part, to.position[axis], shares[axis])) as Vec3,
    rotation: rotation.map((part) => part / Math.hypot(...rotation)) as Quat,
  };
}

/** Throws and holds the tray's dice, and shows them. A throw is stored at its release, so a reload is no second try. */
export class TrayPresenter {
  readonly view: StoreApi<TrayView>;
  private readonly timeline: Timeline;
  private readonly unsubscribe: () => void;
  private rolling: { clip: Clip; releasedAt: number } | null = null;

  constructor(
    private readonly services: Services,
    private readonly stored: StoredValue<StoredTray>,
  ) {
    if (stored.store.getState().dice.length === 0) stored.change({ dice: firstDice() });
    this.view = createStore<TrayView>(() => ({ ...stored.store.getState(), phase: 'resting' }));
    this.timeline = createTimeline(services.clock);
    this.unsubscribe = stored.store.subscribe((tray) => this.rolling || this.view.setState(tray));
  }

  get isRolling(): boolean {
    return this.rolling !== null;
  }

  throw(flick?: Flick): void {
    if (this.rolling) return;
    const before = this.stored.store.getState();
    if (before.dice.every(({ held }) => held)) {
      this.services.announce(
        t({
          comment: 'A held die is kept out of the next throw',
          message: `Every die is held. Tap one to let it go.`,
        }),
      );
      return;
    }
    const { tray, clip } = throwFreeDice(before, this.services.random, flick);
    this.timeline.advance();
    this.rolling = { clip, releasedAt: this.timeline.time + GATHER_SECONDS };
    this.stored.change(tray);
    this.timeline.enqueue(this.show(clip));
  }

  toggleHold(index: number): void {
    const die = this.view.getState().dice[index];
    if (!die || this.rolling) return;
    this.changeDice((dice) => dice.with(index, { ...die, held: !die.held }));
    this.services.sound.cue(die.held ? 'lift' : 'place');
  }

  releaseAll(): void {
    this.changeDice((dice) => dice.map((die) => ({ ...die, held: false })));
  }

  addDice(count: number): void {
    this.changeDice((dice) => withCount(dice, dice.length + count));
  }

  clearHistory(): void {
    this.stored.change({ history: [], throws: 0 });
  }

  /** The dice at this moment. */
  dice(): DrawnDie[] {
    this.timeline.advance();
    const { rolling, timeline } = this;
    let lane = 0;
    return this.view.getState().dice.map((die) => {
      const look = { colour: colourOf(die), scale: 1 };
      if (die.held || !rolling) return { ...die, ...look };
      const seconds = timeline.time - rolling.releasedAt;
      const pose = poseAt(rolling.clip, lane++, seconds);
      return {
        ...(seconds < 0 ? partWay(die, pose, smoothstep(1 + seconds / GATHER_SECONDS)) : pose),
        ...look,
      };
    });
  }

  dispose(): void {
    this.timeline.clear();
    this.unsubscribe();
  }

  private changeDice(change: (dice: TrayDie[]) => TrayDie[]): void {
    if (!this.rolling) this.stored.change({ dice: change(this.view.getState().dice) });
  }

  private *show(clip: Clip): Script {
    const { timeline, view, services } = this;
    view.setState({ phase: 'rolling' });
    services.sound.cue('rattle');
    yield GATHER_SECONDS;
    for (const impact of impactsAndSlides(clip))
      timeline.later(impact.time, () => services.sound.impact(impact, 0));
    for (const { time } of clip.rethrows) {
      timeline.later(time, () => view.setState({ phase: 'rethrow' }));
      timeline.later(time + LIFT_SECONDS, () => view.setState({ phase: 'rolling' }));
    }
    yield clip.seconds;
    this.rolling = null;
    view.setState({ ...this.stored.store.getState(), phase: 'resting' });
    services.announce(throwText(readDice(view.getState().dice)));
  }
}
