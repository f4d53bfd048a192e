import type { ReactNode } from 'react';
import type { Character } from '../../match/cast';

const INK = '#1d1726';

/** The right half of a face, and its mirror image. The face is 64 wide, with its nose at x = 0. */
export function Both({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      {children}
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}

function Eye({ x, y, r }: Record<'x' | 'y' | 'r', number>): ReactNode {
  return (
    <>
      <circle cx={x} cy={y} r={r} fill="#fff" />
      <circle cx={x - 0.15 * r} cy={y} r={0.6 * r} fill={INK} />
      <circle cx={x - 0.3 * r} cy={y - 0.25 * r} r={0.2 * r} fill="#fff" />
    </>
  );
}

export function Line({
  d,
  width = 1.5,
  colour = INK,
}: {
  d: string;
  width?: number;
  colour?: string;
}): ReactNode {
  return <path d={d} fill="none" stroke={colour} strokeWidth={width} strokeLinecap="round" />;
}

/** Where the right eye is, how large, and the colour round it. A mood is drawn over it. */
type EyePatch = [x: number, y: number, radius: number, colour: string];

export const PORTRAITS: Record<Character, [background: string, eye: EyePatch, drawing: ReactNode]> = {
  pigeon: [
    '#f3d9a4',
    [10, 30, 6.4, '#8d97ad'],
    <>
      <path d="M-17 36h34l7 28h-48z" fill="#4c9a8a" />
      <path d="M-21 54q21 9 42 0l3 10h-48z" fill="#8a62b3" />
      <ellipse cy="31" rx="19" ry="19" fill="#8d97ad" />
      <Line d="M0 13q-1-5-5-6M1 13q1-5 5-5" width={2.5} colour="#8d97ad" />
      <Both>
        <Line d="M5 29q5 5 10 0" width={2} />
      </Both>
      <path d="M-5 37h10l-5 10z" fill="#e8833a" />
      <ellipse cy="36.5" rx="5" ry="2.6" fill="#fff" />
      <Line d="M17 9h6l-6 6h6" colour="#46366e" width={1.8} />
    </>,
  ],
  dog: [
    '#8fd0f0',
    [8, 28, 5.4, '#c28c4f'],
    <>
      <ellipse cy="34" rx="19" ry="21" fill="#dba765" />
      <ellipse cx="8.5" cy="27" rx="8" ry="9" fill="#9a6232" />
      <Both>
        <path d="M11 14q15-2 17 22q-2 9-9 5q-1-17-8-27z" fill="#7a4a24" />
        <Eye x={8} y={28} r={4.5} />
      </Both>
      <ellipse cy="44" rx="12" ry="10" fill="#f9e8c8" />
      <path d="M-4.5 46h9v7a4.5 4.5 0 0 1-9 0z" fill="#f0708a" />
      <Line d="M-8 44q4 5 8 0q4 5 8 0M0 44v-3" />
      <ellipse cy="38.5" rx="5" ry="3.5" fill={INK} />
    </>,
  ],
  mouse: [
    '#a9e0a2',
    [7, 35, 5, '#bdb2ad'],
    <>
      <Both>
        <circle cx="17" cy="19" r="12" fill="#a89c98" />
        <circle cx="17" cy="19" r="7.5" fill="#f5b3c0" />
      </Both>
      <path d="M0 20c20 0 22 20 9 30q-9 8-18 0c-13-10-11-30 9-30z" fill="#bdb2ad" />
      <path d="M-3 51h6v6h-6z" fill="#fff" />
      <Both>
        <Eye x={7} y={35} r={4} />
        <Line d="M7 45l17-3M7 47l16 3" width={0.9} />
        <Line d="M0 50q3 3 6 0" width={1.2} />
      </Both>
      <ellipse cy="46" rx="3.5" ry="2.8" fill="#e8708c" />
    </>,
  ],
  cat: [
    '#b9a2e8',
    [11, 34.5, 7.6, '#f08c2e'],
    <>
      <Both>
        <path d="M6 19l16-12l1 24z" fill="#f08c2e" />
        <path d="M12 19l7.5-6l.5 11z" fill="#f7c1b5" />
      </Both>
      <ellipse cy="37" rx="24" ry="20" fill="#f08c2e" />
      <ellipse cy="46" rx="10" ry="8" fill="#fdebd0" />
      <Line d="M0 19v7M-6 20l1 5M6 20l-1 5" width={2.4} colour="#b85a14" />
      <Both>
        <path d="M5 33h12a6 5.5 0 0 1-12 0z" fill="#c6e86a" />
        <Line d="M4.5 33h13M11 33v4" width={2} />
        <Line d="M10 44l17-2M10 47l16 3" width={0.9} />
        <Line d="M0 45q2 5 6 2" width={1.3} />
      </Both>
      <path d="M-3 41h6l-3 4z" fill="#d9556e" />
    </>,
  ],
  crow: [
    '#f5c96b',
    [9, 30, 5.8, '#8489a3'],
    <>
      <path d="M-20 33q0-17 12-19l-2-7l7 5l3-8l3 8l7-5l-2 7q12 2 12 19l5 31h-50z" fill="#2b2a44" />
      <Both>
        <Eye x={9} y={30} r={5} />
        <circle cx="9" cy="30" r="7.2" fill="none" stroke="#c9d3e6" strokeWidth="1.4" />
      </Both>
      <Line d="M-2 29q2-2 4 0" colour="#c9d3e6" />
      <path d="M0 35l8 5l-8 18l-8-18z" fill="#8489a3" />
      <path d="M0 35l8 5l-8 18z" fill="#666b87" />
    </>,
  ],
  squirrel: [
    '#9fe3d6',
    [8, 31, 6.4, '#c06a35'],
    <>
      <path d="M10 64c26-6 26-30 20-44q-8-8-12 4z" fill="#d99259" />
      <Both>
        <path d="M6 20q2-10 9-17q5 12 2 23z" fill="#a8552a" />
        <ellipse cx="11" cy="43" rx="11" ry="10" fill="#c06a35" />
      </Both>
      <ellipse cy="33" rx="17" ry="18" fill="#c06a35" />
      <ellipse cy="46" rx="12" ry="8.5" fill="#fbe5c8" />
      <path d="M-3.5 46h7v7h-7z" fill="#fff" stroke={INK} strokeWidth=".8" />
      <Both>
        <circle cx="8" cy="31" r="6" fill="#fff" />
        <circle cx="7.5" cy="31" r="2.2" fill={INK} />
        <Line d="M0 53v-8q4 3 7-1" width={1} />
      </Both>
      <ellipse cy="41" rx="3" ry="2.2" fill={INK} />
    </>,
  ],
  fox: [
    '#6f86d6',
    [11.5, 32, 8, '#e8622a'],
    <>
      <Both>
        <path d="M4 20l18-15l1 27z" fill="#e8622a" />
        <path d="M11 20l8.5-8l.5 13z" fill="#43221c" />
      </Both>
      <path d="M0 17q22 0 28 22l-28 18l-28-18q6-22 28-22z" fill="#e8622a" />
      <Both>
        <path d="M28 39q-20-5-26 12l-2 6q19-5 28-18z" fill="#fff4e4" />
        <path d="M5 35q5-7 13-6q-3 8-13 6z" fill="#ffd23f" />
        <Line d="M4.5 35q6-7 14-6M11 31v3" width={1.8} />
      </Both>
      <Line d="M5 50q6 0 9-5" width={1.2} />
      <ellipse cy="53" rx="4" ry="3.2" fill={INK} />
    </>,
  ],
  raccoon: [
    '#e5686b',
    [11, 36, 4.8, '#b9b7c2'],
    <>
      <Both>
        <path d="M8 20q5-13 14-11q4 9-1 19z" fill="#e9e6e2" />
        <path d="M12 20q3-8 8-7q2 6-1 12z" fill="#35323d" />
      </Both>
      <path d="M0 17q22 0 28 25q-12 14-28 14t-28-14q6-25 28-25z" fill="#8f8e99" />
      <Both>
        <path d="M2 29q12-9 23 5l-3 3z" fill="#f4f1ec" />
        <path d="M0 33q12-9 26 8q-14 6-26-2z" fill="#2a2733" />
        <Eye x={11} y={36} r={3.8} />
        <Line d="M6 33.5l10-2" width={2.4} colour="#2a2733" />
      </Both>
      <ellipse cy="48" rx="10" ry="8" fill="#f4f1ec" />
      <Line d="M-5 50q6 4 11-1" width={1.3} />
      <ellipse cy="44.5" rx="4" ry="2.8" fill={INK} />
    </>,
  ],
};
