import type { ReactNode } from 'react';
import { Crown, type GameArt } from '../../../ui/GamePicture';

function Card({ turn, fill, number }: { turn: number; fill: string; number: number }): ReactNode {
  return (
    <g transform={`rotate(${turn} 0 48)`}>
      <rect x="-15" y="-22" width="30" height="44" rx="4" fill={fill} stroke="#fff7e8" strokeWidth="2.5" />
      <text x="-3" y="0" textAnchor="middle" fontSize="19" fill="#fff">
        {number}
      </text>
    </g>
  );
}

/** It stands on `at`, and faces right. */
function Dinosaur({ at, size, fill }: { at: [number, number]; size: number; fill: string }): ReactNode {
  return (
    <g transform={`translate(${at.join(' ')}) scale(${size})`}>
      <path d="M-26-24l1-10 7 4 3-10 6 6 4-9 5 8z" fill="#ff8419" />
      <path
        d="M-42-22q10 6 18-2 8-10 22-10v-18q0-12 13-12h9q9 0 9 9t-9 9h-6v22q0 9-6 14v10H0v-7h-8v7h-9v-9q-18 0-25-13z"
        fill={fill}
      />
      <circle cx="13" cy="-57" r="3.6" fill="#fff" />
      <circle cx="14" cy="-57" r="1.8" fill="#10240a" />
      <path d="M17-50h9" stroke="#10240a" strokeWidth="1.5" strokeLinecap="round" />
    </g>
  );
}

export const dinoDumpArt: GameArt = {
  background: '#14583f',
  play: (
    <>
      <circle cx="132" cy="22" r="34" fill="#ffd23f" opacity=".2" />
      <Dinosaur at={[48, 92]} size={1.05} fill="#7fdc3c" />
      <g transform="translate(115 60)">
        <Card turn={-22} fill="#c9222b" number={3} />
        <Card turn={0} fill="#1559d6" number={5} />
        <Card turn={22} fill="#8f42d9" number={8} />
      </g>
    </>
  ),
  win: (
    <>
      <Dinosaur at={[40, 92]} size={0.9} fill="#7fdc3c" />
      <Crown at={[52, 35]} size={0.9} />
      <g transform="translate(93 76) scale(.7)">
        <Card turn={8} fill="#c9222b" number={2} />
      </g>
      <path
        d="M80 62q-3-8 5-9-1-7 6-8 3-1 3-6 8 4 6 13 9 1 7 10z"
        fill="#a5642c"
        stroke="#5a3213"
        strokeWidth="1.5"
      />
    </>
  ),
};
