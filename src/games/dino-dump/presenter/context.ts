import type { StoreApi } from 'zustand/vanilla';
import type { CueName, CueRecipe } from '../../../audio/sound';
import type { Seat } from '../../../match/rules';
import type { Session } from '../../../match/session';
import type { Services } from '../../../presentation/presenter';
import type { Timeline } from '../../../presentation/timeline';
import type { Tween } from '../../../presentation/tween';
import type { PastPlay } from '../model/last-plays';
import type { Card } from '../rules/cards';
import type { DinoView, SeatView } from '../rules/types';
import type { DinoTypes } from '../types';
import type { CardSprites } from './sprites';

export interface Banner {
  kind: 'plain' | 'fire' | 'bad' | 'win';
  title: string;
  text?: string;
  /** Throws confetti in this seat's colour. */
  confettiFor?: Seat;
}

/** What the HUD shows. It changes as cards land, so it gives nothing away early. */
export interface HudState {
  view: DinoView;
  /** The seat nearest the camera, whose hand the page draws. */
  front: Seat;
  /** Whether the front seat may choose a move now. */
  choosing: boolean;
  /** Whether the front seat's hand is hidden until its player asks for it. */
  curtain: boolean;
  openHands: boolean;
  /** Cards that are in the front hand already, but still in the air. */
  arriving: (Card | null)[];
  caption: { text: string; bad?: boolean };
  banner: Banner | null;
  /** Oldest first. */
  lastPlays: PastPlay[];
}

/** The animations other than the cards. */
export interface Effects {
  direction: Tween;
  /** `fire` and `poo` run from 0 to 1. */
  fire: Tween;
  poo: Tween;
}

/** What the animation scripts may read and change. */
export interface PresenterContext extends Services {
  session: Session<DinoTypes>;
  names: string[];
  timeline: Timeline;
  sprites: CardSprites;
  effects: Effects;
  hud: StoreApi<HudState>;
  /** Plays a sound, unless the timeline is fast-forwarding. */
  play(cue: CueName | CueRecipe): void;
}

/** Shows a caption, and reads it to screen readers. */
export function narrate({ hud, announce }: PresenterContext, text: string, bad = false): void {
  hud.setState({ caption: { text, bad } });
  announce(text);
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
