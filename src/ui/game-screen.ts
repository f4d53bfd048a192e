import type { ReactNode } from 'react';
import type { Presenter } from '../presentation/presenter';

/** A match set out on its table: all that the match screen needs, whatever the game. */
export interface OpenTable {
  presenter: Presenter;
  /** Goes in the canvas. */
  scene: ReactNode;
  /** Fills the window behind the corner buttons, and holds a `Viewport`. */
  hud: ReactNode;
  howToPlay: ReactNode;
  /** More for the result panel, under the winner and the score. */
  details: ReactNode;
}
