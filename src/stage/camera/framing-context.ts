import { createContext, useContext } from 'react';
import { type Insets, NO_INSETS } from './framing';

/** What the page tells a scene's camera: what the HUD covers, and whether to move without easing. */
export interface Framing {
  insets: Insets;
  still: boolean;
}

export const FramingContext = createContext<Framing>({
  insets: NO_INSETS,
  still: false,
});

export function useFraming(): Framing {
  return useContext(FramingContext);
}
