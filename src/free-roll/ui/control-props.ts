import type { Finish } from '../../match/finishes';
import type { Actions } from '../presenter/actions';
import type { FreeRollPresenter } from '../presenter/presenter';
import type { FreeRollState } from '../presenter/state';

/** What every part of Free Roll's HUD is given. */
export interface ControlProps {
  presenter: FreeRollPresenter;
  actions: Actions;
  state: FreeRollState;
  /** The dice finishes that may be chosen. */
  finishes: readonly Finish[];
}
