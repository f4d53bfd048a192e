import type { ComponentType } from 'react';
import type { ColourId } from '../../match/colours';
import type { Finish } from '../../match/finishes';
import type { Actions } from '../presenter/actions';
import type { FreeRollPresenter } from '../presenter/presenter';
import type { FreeRollState } from '../presenter/state';

/** What every part of Free Roll's HUD is given. */
export interface ControlProps {
  presenter: FreeRollPresenter;
  actions: Actions;
  state: FreeRollState;
  /** The app's button for choosing among the finishes that have been earned. */
  FinishPicker: ComponentType<{ colour: ColourId; value: Finish; onChange(finish: Finish): void }>;
}
