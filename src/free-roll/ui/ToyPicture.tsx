import type { ReactNode } from 'react';
import { DieShape } from '../../ui/DieFace';

const GREEN = '#3fae6c';
const INK = { stroke: '#1c142e', strokeWidth: 1.5, strokeLinejoin: 'round' } as const;
const STREAK = { stroke: 'currentcolor', strokeWidth: 2.2, strokeLinecap: 'round', fill: 'none' } as const;

function Bin({ transform }: { transform: string }): ReactNode {
  return (
    <g transform={transform} {...INK}>
      <circle cx="-8" cy="9" r="2.4" fill="#cfc4e8" />
      <circle cx="8" cy="9" r="2.4" fill="#cfc4e8" />
      <path d="M-13-6h26l-2 14h-22z" fill={GREEN} />
      <path d="M-14-8h28v3.5h-28z" fill="#6fd89a" />
    </g>
  );
}

const PICTURES = {
  pour: (
    <>
      <path d="M-7-9h14l2.5 18h-19z" transform="translate(32 13) rotate(62)" fill="#b9c6d8" {...INK} />
      <DieShape face={3} colour="red" at={[17, 19]} size={9} turn={20} />
      <DieShape face={5} colour="yellow" at={[11, 30]} size={10} turn={-15} />
    </>
  ),
  lid: (
    <>
      <Bin transform="translate(21 24)" />
      <path d="M0-3.5h-27v3.5h27z" transform="translate(35 16) rotate(24)" fill="#8f7be0" {...INK} />
      <path d="M5 5q-2 3-2 7M40 5l4-2M41 11h5" {...STREAK} />
    </>
  ),
  tip: (
    <>
      <Bin transform="translate(27 20) rotate(-42)" />
      <path d="M13 5Q4 9 4 20m-2.5-4L4 20l4-3" {...STREAK} />
    </>
  ),
  avalanche: (
    <>
      <Bin transform="translate(35 13) rotate(-105) scale(.8)" />
      <DieShape face={2} colour="blue" at={[24, 17]} size={9} turn={30} />
      <DieShape face={4} colour="white" at={[15, 22]} size={9} turn={-20} />
      <DieShape face={1} colour="green" at={[28, 30]} size={10} turn={10} />
      <DieShape face={6} colour="yellow" at={[18, 31]} size={10} turn={-8} />
      <DieShape face={3} colour="purple" at={[7, 30]} size={10} turn={25} />
    </>
  ),
  throw: (
    <>
      <path d="M3 27l7-3M7 33l7-4" {...STREAK} />
      <DieShape face={5} colour="red" at={[22, 21]} size={17} turn={-18} />
      <DieShape face={2} colour="white" at={[38, 12]} size={14} turn={20} />
    </>
  ),
};

export type ToyPictureName = keyof typeof PICTURES;

export function ToyPicture({ name }: { name: ToyPictureName }): ReactNode {
  return (
    <svg className="toy-picture" viewBox="0 0 48 38" aria-hidden="true">
      {PICTURES[name]}
    </svg>
  );
}
