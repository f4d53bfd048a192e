export type Ease = (share: number) => number;

export const smooth: Ease = (share) => share * share * (3 - 2 * share);
export const easeIn: Ease = (share) => share * share;
export const easeOut: Ease = (share) => 1 - (1 - share) ** 2;

export function shareOf(time: number, start: number, seconds: number): number {
  return seconds > 0 ? Math.min(1, Math.max(0, (time - start) / seconds)) : 1;
}

/** A number that moves to a goal, as a function of time. */
export interface Tween {
  at(time: number): number;
  to(goal: number, start: number, seconds: number, ease?: Ease): void;
  readonly endsAt: number;
}

export function createTween(initial = 0): Tween {
  let leg = { from: initial, goal: initial, start: 0, seconds: 0, ease: smooth };
  const at = (time: number): number =>
    leg.from + (leg.goal - leg.from) * leg.ease(shareOf(time, leg.start, leg.seconds));
  return {
    at,
    to(goal, start, seconds, ease = smooth) {
      if (goal !== leg.goal || seconds === 0) leg = { from: at(start), goal, start, seconds, ease };
    },
    get endsAt() {
      return leg.start + leg.seconds;
    },
  };
}
