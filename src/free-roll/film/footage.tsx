import { plural, t } from '@lingui/core/macro';
import { topFace } from '../../physics/faces';
import { STEP } from '../../physics/settings';
import type { EndCard, MakeFootage } from '../../ui/footage';
import { speedAround } from '../../video/direction';
import { FilmCamera } from '../../video/FilmCamera';
import { DrawnWorld } from '../presenter/drawn-world';
import type { FreeRollPresenter } from '../presenter/presenter';
import { slidesBetween } from '../presenter/slides';
import type { Achievement } from '../presenter/state';
import { achievementText, totalText } from '../presenter/text';
import { playImpacts } from '../presenter/world-events';
import { WorldMeshes } from '../scene/WorldMeshes';
import type { History } from '../world/history';
import { dicePoses } from '../world/snapshot';
import { editOf } from './edit';

/** How long the picture is held before the first motion, and after the last. */
const HOLD_SECONDS = { first: 0.15, last: 0.6 };

function cardOf(history: History, achieved: Achievement[]): EndCard {
  const faces = dicePoses(history.at(history.end)).map(({ rotation }) => topFace(rotation).face);
  const total = totalText(faces.reduce((sum, face) => sum + face, 0));
  const [best] = achieved.toSorted((a, b) => b.score - a.score);
  if (best)
    return {
      headline: achievementText({ ...best, isBest: false }),
      detail: t({ comment: "In a video, under the shot's name and score", message: `a trick shot` }),
    };
  return {
    headline: total,
    detail: t({
      comment: 'In a video, under the total',
      message: `${plural({ count: faces.length }, { one: 'from # die', other: 'from # dice' })}`,
    }),
  };
}

/** The history as it is now, cut into takes. */
export function footageOf(presenter: FreeRollPresenter): MakeFootage {
  const history = presenter.copyHistory();
  const { colours, finish, achieved } = presenter.state.getState();
  return (services, aspect) => {
    const { takes, peak, calm } = editOf(history, aspect);
    const drawn = new DrawnWorld();
    const now = (): number => services.clock.now() / 1000 - HOLD_SECONDS.first;
    // Impacts are played a step of the physics at a time, as there may be many thousands.
    function playFrom(time: number): void {
      const slides = slidesBetween(history, time - STEP, time, 1);
      playImpacts([...history.impactsBetween(time - STEP, time), ...slides], drawn.dice, services);
      if (time < calm) services.clock.after(1000 * STEP, () => playFrom(time + STEP));
    }
    services.clock.after(1000 * HOLD_SECONDS.first, () => playFrom(0));
    return {
      scene: (
        <>
          <FilmCamera take={() => takes.findLast(({ from }) => from <= now()) ?? takes[0]} />
          <WorldMeshes
            drawn={drawn}
            finish={finish}
            onFrame={() => drawn.update(history, now() < calm ? now() : history.end, colours)}
          />
        </>
      ),
      progress: () => Math.max(0, now()) / (calm + HOLD_SECONDS.last),
      speed: () => speedAround(now() - peak),
      card: () => cardOf(history, achieved),
    };
  };
}
