import type { ReactNode } from 'react';
import type { Twist } from '../../options';

const [NIGHT, PAPER] = ['#1c142e', '#fff7e8'];

function Die({ x, turn = 0, children }: { x: number; turn?: number; children?: ReactNode }): ReactNode {
  return (
    <g transform={`translate(${x} 30) rotate(${turn})`} stroke={NIGHT} fill={NIGHT}>
      <rect x="-14" y="-14" width="28" height="28" rx="6" fill={PAPER} stroke="none" />
      {children ?? <path d="M-7-7v.1M0 0v.1M7 7v.1" strokeWidth="5.5" />}
    </g>
  );
}

const glyph = (text: string): ReactNode => (
  <text y="8.5" fontSize="24" fontFamily="var(--display)" textAnchor="middle" stroke="none">
    {text}
  </text>
);

const PICTURES: Record<Twist, ReactNode> = {
  numerals: (
    <>
      <Die x={29} turn={-15}>
        {glyph('3')}
      </Die>
      <Die x={69} turn={140}>
        {glyph('5')}
      </Die>
    </>
  ),
  dusk: (
    <>
      <Die x={34} turn={-10} />
      <rect width="100" height="60" rx="8" fill="#0c071899" />
      <path d="M76 10a15 15 0 1 0 13 23a13 13 0 0 1-13-23" fill="#ffd23e" />
    </>
  ),
  tallies: (
    <>
      <Die x={29} turn={-10}>
        <path d="M-6-8v16M0-8v16M6-8v16" strokeWidth="2.5" />
      </Die>
      <Die x={69} turn={12}>
        <path d="M-7.5-8v16M-2.5-8v16M2.5-8v16M7.5-8v16M-10 5L10-5" strokeWidth="2.5" />
      </Die>
    </>
  ),
  steam: (
    <>
      <Die x={46} turn={-10} />
      <path d="M14 42q12-12 26-3t30-2M44 19q12-9 22 0t22-2" fill="none" stroke="#dfeaffa0" strokeWidth="13" />
    </>
  ),
  unlit: (
    <>
      <path d="M44 39a15 15 0 1 1 12 0v6H44z" fill="#565a73" stroke={PAPER} strokeWidth="2" />
      <path d="M45 50h10M28 51L72 9" stroke={PAPER} strokeWidth="3.5" />
    </>
  ),
  glimpse: (
    <>
      <Die x={22} />
      <path d="M43 30h14m-5-5l5 5l-5 5" fill="none" stroke={PAPER} strokeWidth="3" />
      <Die x={78}>{glyph('?')}</Die>
    </>
  ),
};

export function TwistPicture({ twist }: { twist: Twist }): ReactNode {
  return (
    <svg className="twist-picture" viewBox="0 0 100 60" strokeLinecap="round" aria-hidden="true">
      <rect width="100" height="60" rx="8" fill="#46536b" />
      {PICTURES[twist]}
    </svg>
  );
}
