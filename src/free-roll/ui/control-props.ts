import type { Actions } from '../presenter/actions';
import type { FreeRollPresenter } from '../presenter/presenter';
import type { FreeRollState } from '../presenter/state';

/** What every part of Free Roll's HUD is given. */
export interface ControlProps {
  presenter: FreeRollPresenter;
  actions: Actions;
  state: FreeRollState;
}
