/** The raccoon's reactions. With reduced motion it has none. */
import type { PresenterContext } from './context';

/** The seconds that each pose takes to strike, to hold and to leave. */
const POSES = {
  duck: [0.16, 0.6, 0.3],
  wince: [0.55, 0.35, 0.4],
  doze: [0.7, 1.5, 0.3],
  cheer: [0.22, 0.1, 0.22],
} as const;

/** A pose that is struck again while it is held is held for that much longer. */
export function strikePose(
  { scenery, timeline, preferences, posedUntil }: PresenterContext,
  pose: keyof typeof POSES,
): void {
  if (preferences().reducedMotion) return;
  const [strike, hold, leave] = POSES[pose];
  const until = timeline.time + strike + hold;
  posedUntil[pose] = until;
  scenery[pose].to(1, timeline.time, strike);
  timeline.later(
    strike + hold,
    () => posedUntil[pose] === until && scenery[pose].to(0, timeline.time, leave),
  );
}

export function cheer(context: PresenterContext): void {
  for (const delay of [0, 0.56, 1.12]) context.timeline.later(delay, () => strikePose(context, 'cheer'));
}
