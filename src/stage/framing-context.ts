import { createContext, useContext } from 'react';
import type { Insets } from './framing';

/** What the page tells a scene's camera: what the HUD covers, and whether to move without easing. */
export interface Framing {
  insets: Insets;
  still: boolean;
}

export const FramingContext = createContext<Framing>({
  insets: { top: 0, right: 0, bottom: 0, left: 0 },
  still: false,
});

export function useFraming(): Framing {
  return useContext(FramingContext);
}
