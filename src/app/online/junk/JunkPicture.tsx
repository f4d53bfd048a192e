import type { ReactNode } from 'react';
import type { Junk } from '../../../net/client-messages';

const PETALS = [0, 60, 120, 180, 240, 300];

const DRAWINGS: Record<Junk, ReactNode> = {
  tomato: (
    <>
      <ellipse cy="2" rx="16" ry="14" fill="#f0402f" />
      <path d="M0-9l-9 1l6-4l-3-5l6 3l5-4l-1 6l7 3z" fill="#4fb548" />
      <path d="M-11 1q1-4 4-5" fill="none" stroke="#ffb3a0" />
    </>
  ),
  banana: (
    <>
      <path d="M-3-15h6l2 11q3 11 13 12q-9 7-15-3q-9 12-21 5q11-3 13-14z" fill="#ffd23f" />
      <path d="M-4-1q4-3 8 0q3 11-3 18q-7-8-5-18z" fill="#ffe98c" />
      <path d="M-3-18h6v4h-6z" fill="#7a4a1c" />
    </>
  ),
  sock: (
    <>
      <path d="M0-17h13v19q0 5-5 8l-13 7q-8 2-10-4q-1-5 5-8l10-6z" fill="#f4efe4" />
      <path d="M0-12h13v5H0zM-10 5q7 3 5 12q-8 2-10-4q-1-5 5-8z" fill="#3d8bfd" />
    </>
  ),
  flower: (
    <>
      <path d="M-1 0h2v12l9-4q-2 7-9 7v4h-2z" fill="#4fb548" />
      {PETALS.map((angle) => (
        <circle key={angle} cy="-13" r="5" transform={`rotate(${angle} 0 -6)`} fill="#ff8fc7" />
      ))}
      <circle cy="-6" r="4.5" fill="#ffd23f" />
    </>
  ),
};

const SPLAT = (
  <>
    <path
      d="M-2-10q3-13 6-1q12-8 7 3q14 2 2 7q7 10-4 7q1 17-5 3q-4 8-7-1q-12 9-8-2q-14-3-1-7q-7-14 10-9z"
      fill="#f0402f"
    />
    <path d="M-5-2h1M3-4h1M1 3h1" stroke="#ffe98c" strokeWidth="2" />
  </>
);

/** A tomato has a second drawing, for when it has landed. */
export function JunkPicture({ junk }: { junk: Junk }): ReactNode {
  return (
    <svg className="junk-picture" viewBox="-20 -20 40 40" aria-hidden="true">
      <g className="whole">{DRAWINGS[junk]}</g>
      {junk === 'tomato' && <g className="splat">{SPLAT}</g>}
    </svg>
  );
}
