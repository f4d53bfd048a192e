import type { ReactNode } from 'react';
import type { Services } from '../presentation/presenter';

/** What a video ends on, above the game's name. */
export interface EndCard {
  headline: string;
  detail: string;
}

/** Something to make a video of. It runs on the clock that it is given, and never on the page's. */
export interface Footage {
  /** It is drawn in a canvas of its own. */
  scene: ReactNode;
  /** How much has played, from 0. The end card follows when this reaches 1. */
  progress(): number;
  /** How fast its clock should run now. Below 1 is slow motion. */
  speed(): number;
  /** A line of text to draw over the picture. */
  caption?(): string | undefined;
  card(): EndCard;
  dispose?(): void;
}

/** `aspect` is the picture's width over its height. */
export type MakeFootage = (services: Services, aspect: number) => Footage | Promise<Footage>;
