import type { ReactNode } from 'react';
import { Pips } from '../../../ui/DieFace';

/** An empty slot shows the pips that fit it, and its numeral. */
export function FreeSlot({ face }: { face: number }): ReactNode {
  return (
    <span className="free-slot">
      <svg viewBox="-15 -15 30 30" aria-hidden="true">
        <Pips face={face} />
      </svg>
      {face}
    </span>
  );
}
