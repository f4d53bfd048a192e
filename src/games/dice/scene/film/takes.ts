/** Directs the video of one throw or volley. Its clip is known, so the camera can wait where a die will land. */
import type { Seat } from '../../../../match/rules';
import { poseAt } from '../../../../physics/clip';
import { landingTimes } from '../../../../physics/landing';
import { TRAY } from '../../../../physics/measures';
import type { Clip, Vec3 } from '../../../../physics/types';
import { corners } from '../../../../stage/camera/framing';
import { speedAround, type Take } from '../../../../video/direction';
import type { DicePresenter } from '../../presenter/dice-presenter';
import type { Highlight } from '../../presenter/highlights';

/** Both take the seconds since the dice were let go, which are negative until then. */
export interface Direction {
  /** Null leaves the camera to the game, which shows what comes of the throw. */
  take(seconds: number): Take | null;
  speed(seconds: number): number;
}

const DEGREE = Math.PI / 180;
const LID = corners({
  min: [TRAY.minX, TRAY.floorY, TRAY.minZ - 2],
  max: [TRAY.maxX, TRAY.topY + 1, TRAY.maxZ],
});
/** How long a landed die is looked at, and how long after a press the die is still followed. */
const READING_SECONDS = 0.45;
const FOLLOW_THROUGH_SECONDS = 0.5;

function around([x, y, z]: Vec3, half: number): Vec3[] {
  return corners({ min: [x - half, y - 0.6, z - half], max: [x + half, y + 0.8, z + half] });
}

/** The die to follow is that of the highlight's hero, or else of a seat at this page, or else the first. */
export function directThrow(
  { updates, hero }: Highlight,
  presenter: Pick<DicePresenter, 'inPlay'>,
  ownSeats: readonly Seat[],
): Direction {
  const moves = updates.flatMap(({ update }) => (update.type === 'move' ? [update] : []));
  const events = moves.flatMap((move) => move.events);
  const clip: Clip | undefined = moves.find((move) => move.clip)?.clip;
  const seats = events.flatMap((event) =>
    event.type === 'thrown' || event.type === 'rolled-off' ? event.dice.map(({ seat }) => seat) : [],
  );
  if (!clip) return { take: () => null, speed: () => 1 };

  const setter = events.find((event) => event.type === 'set')?.seat;
  const seat =
    [hero?.seat, setter, ...ownSeats].find((each) => each !== undefined && seats.includes(each)) ?? seats[0];
  const die = seats.indexOf(seat);
  const landsAt = landingTimes(clip)[die];
  const [hardest] = clip.impacts.filter((impact) => impact.die === die).sort((a, b) => b.speed - a.speed);
  const peak = hardest?.time ?? 0;
  const pressMs = events.flatMap((event) =>
    'ms' in event && event.seat === seat ? (event.ms ?? []) : [],
  )[0];
  // In a race on a signal, the press is timed from that, and the game's own camera shows it.
  const pressAt =
    updates.some(({ update }) => update.type === 'scramble') && pressMs ? landsAt + pressMs / 1000 : null;
  const until = pressAt === null ? clip.seconds + READING_SECONDS : pressAt + FOLLOW_THROUGH_SECONDS;
  const rest = poseAt(clip, die, clip.seconds).position;
  const side = rest[0] > (TRAY.minX + TRAY.maxX) / 2 ? -1 : 1;
  let place = rest;

  return {
    take(seconds) {
      if (seconds < Math.max(0, peak - 0.2))
        return { name: 'lid', points: LID, pitch: 42 * DEGREE, yaw: -side * 16 * DEGREE };
      if (seconds > until) return null;
      place = presenter.inPlay(seat)?.position ?? place;
      if (seconds < Math.max(peak + 0.35, landsAt - 0.25))
        return { name: 'impact', points: around(place, 2.2), pitch: 50 * DEGREE, yaw: side * 24 * DEGREE };
      if (pressAt === null)
        return { name: 'face', points: around(rest, 1.8), pitch: 70 * DEGREE, yaw: -side * 8 * DEGREE };
      // The die and the slots that it may go to.
      const points: Vec3[] = [...around(place, 2.4), [place[0], TRAY.topY + 1, TRAY.minZ - 2]];
      return { name: 'press', points, pitch: 66 * DEGREE, yaw: -side * 6 * DEGREE };
    },
    speed: (seconds) =>
      Math.min(speedAround(seconds - peak), pressAt === null ? 1 : speedAround(seconds - pressAt)),
  };
}
