import type { StoreApi } from 'zustand/vanilla';
import type { CueName } from '../../../audio/cues';
import type { Seat } from '../../../match/rules';
import type { Session } from '../../../match/session';
import type { Services } from '../../../presentation/presenter';
import type { Timeline } from '../../../presentation/timeline';
import type { Tween } from '../../../presentation/tween';
import type { Card } from '../rules/cards';
import type { DinoEvent, DinoView, SeatView } from '../rules/types';
import type { Cast } from './sprites';

export interface Banner {
  kind: 'plain' | 'fire' | 'bad' | 'win';
  title: string;
  text?: string;
  /** Whose colour the confetti takes. */
  cheers?: Seat;
}

/** What the HUD shows. It changes as cards land, so it gives nothing away early. */
export interface Shown {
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
}

/** What moves on the table besides the cards. */
export interface Props {
  direction: Tween;
  /** Each of these runs from 0 to 1. */
  fire: Tween;
  poo: Tween;
}

/** What the scripts work with. */
export interface Show extends Services {
  session: Session<DinoView, DinoEvent>;
  names: string[];
  timeline: Timeline;
  cast: Cast;
  props: Props;
  shown: StoreApi<Shown>;
  play(cue: CueName): void;
}

export function say({ shown, announce }: Show, text: string, bad = false): void {
  shown.setState({ caption: { text, bad } });
  announce(text);
}

export function changeView({ shown }: Show, change: (view: DinoView) => Partial<DinoView>): void {
  shown.setState(({ view }) => ({ view: { ...view, ...change(view) } }));
}

export function changeSeat(show: Show, seat: Seat, change: (own: SeatView) => Partial<SeatView>): void {
  changeView(show, ({ seats }) => ({ seats: seats.with(seat, { ...seats[seat], ...change(seats[seat]) }) }));
}

/** With reduced motion a prop is at its goal at once. */
export function moveProp(
  { props, timeline, preferences }: Show,
  prop: keyof Props,
  goal: number,
  seconds: number,
): void {
  props[prop].to(goal, timeline.time, preferences().reducedMotion ? 0 : seconds, (share) => share);
}
