import type { ReactNode } from 'react';
import { COLOURS, type ColourId } from '../match/colours';

/** Cells of a three-by-three grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface DieFaceProps {
  /** 0 is a blank die. */
  face: number;
  colour?: ColourId;
  className?: string;
}

export function DieFace({ face, colour = 'white', className = '' }: DieFaceProps): ReactNode {
  const { body, ink } = COLOURS[colour];
  return (
    <svg
      className={`die ${className}`}
      viewBox="0 0 40 40"
      role="img"
      aria-label={face ? String(face) : 'a die'}
    >
      <rect x="1" y="1" width="38" height="38" rx="9" fill={body} stroke="#0006" strokeWidth="1.5" />
      {PIPS[face].map((cell) => (
        <circle
          key={cell}
          cx={10.5 + (cell % 3) * 9.5}
          cy={10.5 + Math.floor(cell / 3) * 9.5}
          r="3.9"
          fill={ink}
        />
      ))}
    </svg>
  );
}
