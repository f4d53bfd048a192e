import { STEP } from '../../physics/settings';
import { CameraRig } from '../../stage/camera/CameraRig';
import { corners, NO_INSETS } from '../../stage/camera/framing';
import type { MakeFootage } from '../../ui/footage';
import { actionBox } from '../presenter/action-box';
import { DrawnWorld } from '../presenter/drawn-world';
import type { FreeRollPresenter } from '../presenter/presenter';
import { slidesBetween } from '../presenter/slides';
import { playImpacts } from '../presenter/world-events';
import { WorldMeshes } from './WorldMeshes';

/** How long the video goes on after the last motion. */
const TAIL_SECONDS = 0.8;

/** The history as it is now, framed on what moves in it. */
export function footageOf(presenter: FreeRollPresenter): MakeFootage {
  const history = presenter.copyHistory();
  const { colours, finish } = presenter.state.getState();
  return (services) => {
    const drawn = new DrawnWorld();
    const now = (): number => services.clock.now() / 1000;
    // Impacts are played a step of the physics at a time, as there may be many thousands.
    function playFrom(time: number): void {
      const slides = slidesBetween(history, time - STEP, time, 1);
      playImpacts([...history.impactsBetween(time - STEP, time), ...slides], drawn.dice, services);
      services.clock.after(1000 * STEP, () => playFrom(time + STEP));
    }
    playFrom(0);
    return {
      scene: (
        <>
          <CameraRig points={corners(actionBox(history, 0, history.end))} insets={NO_INSETS} />
          <WorldMeshes
            drawn={drawn}
            finish={finish}
            onFrame={() => drawn.update(history.at(now()), colours)}
          />
        </>
      ),
      progress: () => now() / (history.end + TAIL_SECONDS),
    };
  };
}
