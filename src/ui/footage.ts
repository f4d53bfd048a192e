import type { ReactNode } from 'react';
import type { Services } from '../presentation/presenter';

/** Something to make a video of. It runs on the clock that it is given, and never on the page's. */
export interface Footage {
  /** It is drawn in a canvas of its own. */
  scene: ReactNode;
  /** How much has played, from 0. The video ends when this reaches 1. */
  progress(): number;
  /** A line of text to draw over the picture. */
  caption?(): string | undefined;
  dispose?(): void;
}

export type MakeFootage = (services: Services) => Footage | Promise<Footage>;
