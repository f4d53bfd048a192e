import type { StoreApi } from 'zustand/vanilla';
import type { CueName, CueRecipe } from '../../../audio/sound';
import type { Seat } from '../../../match/rules';
import type { Session } from '../../../match/session';
import type { Services } from '../../../presentation/presenter';
import type { Timeline } from '../../../presentation/timeline';
import type { Tween } from '../../../presentation/tween';
import type { Performer } from '../../../stage/cast/performer';
import type { DinoModel } from '../model/dino-model';
import type { DinoView, SeatView } from '../rules/types';
import type { DinoTypes } from '../types';
import type { Finale } from './measures';
import type { CardSprites } from './sprites';

/** The animations other than the cards. */
export interface Effects {
  direction: Tween;
  /** From 0 to 1. */
  fire: Tween;
  /** How many seconds of the last scene have been played. */
  award: Tween;
}

/** What the animation scripts may read and change. */
export interface PresenterContext extends DinoModel, Services {
  session: Session<DinoTypes>;
  timeline: Timeline;
  sprites: CardSprites;
  effects: Effects;
  /** What each seat's dinosaur is doing. */
  actors: Performer[];
  /** Null until the last scene. `frontBefore` is the seat that was nearest until then. */
  finale: StoreApi<(Finale & { frontBefore: Seat }) | null>;
  /** Plays a sound, unless the timeline is fast-forwarding. */
  play(cue: CueName | CueRecipe): void;
}

export function changeView({ hud }: PresenterContext, change: (view: DinoView) => Partial<DinoView>): void {
  hud.setState(({ view }) => ({ view: { ...view, ...change(view) } }));
}

export function changeSeat(
  context: PresenterContext,
  seat: Seat,
  change: (own: SeatView) => Partial<SeatView>,
): void {
  changeView(context, ({ seats }) => ({
    seats: seats.with(seat, { ...seats[seat], ...change(seats[seat]) }),
  }));
}

/** With reduced motion the effect jumps to its goal. */
export function animateEffect(
  { effects, timeline, preferences }: PresenterContext,
  effect: keyof Effects,
  goal: number,
  seconds: number,
): void {
  effects[effect].to(goal, timeline.time, preferences().reducedMotion ? 0 : seconds, (share) => share);
}
