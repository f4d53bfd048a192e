import type { ReactNode } from 'react';
import type { Action } from '../protocol';

const PIPS = 'M-3-3v.1M0 0v.1M3 3v.1';

/** DUMP is a die falling into the bin, and DASH a die going up into a lit slot of the lid. */
export function ActionPicture({ action }: { action: Action }): ReactNode {
  return (
    <svg
      className="action-picture"
      viewBox="0 0 48 40"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      {action === 'dump' ? (
        <>
          <path d="M5 19h34l-3 16H8z" fill="#17b39b" stroke="#07352e" strokeWidth="2" />
          <path d="M3 19h38M16 24v7M22 24v7M28 24v7M12 38v.1M32 38v.1" stroke="#07352e" strokeWidth="3" />
          <path
            d="M44 13Q43 4 34 5"
            fill="none"
            stroke="currentcolor"
            strokeWidth="2.5"
            strokeDasharray=".1 4.5"
          />
        </>
      ) : (
        <>
          <rect x="2" y="2" width="44" height="17" rx="4" fill="#f58a1f" stroke="#4a2400" strokeWidth="2" />
          <path d="M6.5 6h8v9h-8zM33.5 6h8v9h-8z" fill="#4a2400" />
          <rect x="18.5" y="5" width="11" height="11" rx="2" fill="#fff3a8" />
          <path d="M8 36l4-10M37 36l4-10" stroke="currentcolor" strokeWidth="2.5" />
        </>
      )}
      <g transform={action === 'dump' ? 'translate(22 10) rotate(-20)' : 'translate(24 29) rotate(10)'}>
        <rect
          x="-7"
          y="-7"
          width="14"
          height="14"
          rx="3.5"
          fill="#fff7e8"
          stroke="#1c142e"
          strokeWidth="1.5"
        />
        <path d={PIPS} stroke="#1c142e" strokeWidth="2.6" />
      </g>
    </svg>
  );
}
