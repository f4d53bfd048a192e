import type { ReactNode } from 'react';
import type { Character } from '../../match/cast';
import { Both, Line, PORTRAITS } from './portraits';

export type Mood = 'glad' | 'glum';

interface FaceProps {
  character: Character;
  mood?: Mood;
  /** As a rival, it has a background of its own, and the raccoon wears its crown. */
  isRival?: boolean;
}

/** A character's portrait. It fills a square, which the style sheet sizes. */
export function Face({ character, mood, isRival }: FaceProps): ReactNode {
  const [background, [x, y, radius, colour], drawing] = PORTRAITS[character];
  const eye = mood === 'glad' ? `M${x - 4} ${y + 2}q4-8 8 0` : `M${x + 4} ${y - 3}l-7 3l7 3`;
  return (
    <svg
      className="face"
      viewBox="-32 0 64 64"
      style={isRival ? { background } : undefined}
      aria-hidden="true"
    >
      <g className={mood}>
        {drawing}
        {isRival && character === 'raccoon' && (
          <path d="M-8 19l-2-11l6 5l4-8l4 8l6-5l-2 11z" fill="#ffd23f" />
        )}
        {mood && (
          <Both>
            <circle cx={x} cy={y} r={radius} fill={colour} />
            <Line d={eye} width={2.4} />
          </Both>
        )}
        {mood === 'glum' && <path d="M-22 13q-9 12 0 13q9-1 0-13z" fill="#9fe0ff" stroke="#fff" />}
      </g>
    </svg>
  );
}
