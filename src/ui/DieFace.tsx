import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { COLOURS, type ColourId } from '../match/colours';

/** Cells of a three-by-three grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const SIDE = 40;

interface DieProps {
  /** 0 is a blank die. */
  face: number;
  colour?: ColourId;
}

/** A face's pips, about the origin of a die whose side is 40. */
export function Pips({ face, fill }: { face: number; fill?: string }): ReactNode {
  return PIPS[face].map((cell) => (
    <circle
      key={cell}
      cx={((cell % 3) - 1) * 9.5}
      cy={(Math.floor(cell / 3) - 1) * 9.5}
      r="3.9"
      fill={fill}
    />
  ));
}

/** A die inside a larger drawing. `at` is its centre. */
export function DieShape({
  face,
  colour = 'white',
  at,
  size,
  turn = 0,
}: DieProps & { at: [number, number]; size: number; turn?: number }): ReactNode {
  const { body, ink } = COLOURS[colour];
  return (
    <g transform={`translate(${at.join(' ')}) rotate(${turn}) scale(${size / SIDE})`}>
      <rect x="-19" y="-19" width="38" height="38" rx="9" fill={body} stroke="#0006" strokeWidth="1.5" />
      <Pips face={face} fill={ink} />
    </g>
  );
}

export function DieFace({ face, colour, className = '' }: DieProps & { className?: string }): ReactNode {
  return (
    <svg
      className={`die ${className}`}
      viewBox="0 0 40 40"
      role="img"
      aria-label={face ? String(face) : t`a die`}
    >
      <DieShape face={face} colour={colour} at={[SIDE / 2, SIDE / 2]} size={SIDE} />
    </svg>
  );
}
