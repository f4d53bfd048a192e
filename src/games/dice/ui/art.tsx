/** The pictures of the five dice games and the ladder. */
import type { ReactNode } from 'react';
import type { ColourId } from '../../../match/colours';
import { DieShape } from '../../../ui/DieFace';
import { Crown, type GameArt } from '../../../ui/GamePicture';
import { FACES } from '../rules/position';

const RIVALS: ColourId[] = ['blue', 'red', 'purple'];

interface LidProps {
  y: number;
  /** The faces that are on it. */
  filled: number[];
  lit: number[];
  fill?: string;
}

const slotX = (face: number): number => 22.5 + 23 * (face - 1);

function Lid({ y, filled, lit, fill = '#f58a1f' }: LidProps): ReactNode {
  return (
    <>
      <rect x="7" y={y - 12} width="146" height="31" rx="6" fill="#0005" />
      <rect x="7" y={y - 15} width="146" height="30" rx="6" fill={fill} />
      {FACES.map((face) =>
        filled.includes(face) ? (
          <DieShape key={face} face={face} colour={RIVALS[face % 3]} at={[slotX(face), y]} size={20} />
        ) : (
          <g key={face} transform={`translate(${slotX(face)} ${y})`}>
            <rect
              x="-9"
              y="-9"
              width="18"
              height="18"
              rx="4"
              fill="#1d2a4d"
              stroke={lit.includes(face) ? '#fff3a8' : 'none'}
              strokeWidth="2.5"
            />
            <text y="4.5" textAnchor="middle" fontSize="13" fill="#fff7e8">
              {face}
            </text>
          </g>
        ),
      )}
    </>
  );
}

/** From a die at `from` up to a slot. */
function Trail({ from: [x, y], to }: { from: [number, number]; to: [number, number] }): ReactNode {
  return (
    <g fill="none" stroke="#fff7e8" strokeWidth="3" strokeLinecap="round" strokeLinejoin="round">
      <path d={`M${x} ${y}Q${to[0]} ${y} ${to[0]} ${to[1] + 4}`} strokeDasharray="0.1 6" />
      <path d={`M${to[0] - 5} ${to[1] + 5}l5-5 5 5`} />
    </g>
  );
}

function Paw({
  at,
  turn,
  colour,
  fur,
}: {
  at: [number, number];
  turn: number;
  colour: ColourId;
  fur: string;
}): ReactNode {
  return (
    <g transform={`translate(${at.join(' ')}) rotate(${turn})`}>
      <path d="M0 16v50" stroke={fur} strokeWidth="17" />
      <path d="M0 28v40" stroke="#0007" strokeWidth="17" strokeDasharray="5 6" />
      <DieShape face={4} colour={colour} at={[0, 0]} size={23} />
      <ellipse cy="18" rx="13" ry="9" fill={fur} />
      {[-12, -4, 4, 12].map((x) => (
        <circle key={x} cx={x} cy={Math.abs(x) > 5 ? 9 : 12} r="4" fill="#3a3150" />
      ))}
    </g>
  );
}

const PYRAMID: [number, number][] = [
  [20, 78],
  [40, 78],
  [60, 78],
  [30, 58],
  [50, 58],
  [40, 38],
];

/** One player has dice, and a crown. The other's are in the dumpster. */
const LAST_WITH_DICE = (
  <>
    {PYRAMID.map((at, index) => (
      <DieShape key={at.join()} face={index + 1} colour="red" at={at} size={20} />
    ))}
    <Crown at={[40, 27]} />
    <DieShape face={2} colour="blue" at={[90, 61]} size={14} turn={-20} />
    <DieShape face={5} colour="blue" at={[103, 60]} size={14} turn={25} />
    <path d="M79 65h35l-3 21H82z" fill="#17b39b" stroke="#0b6f61" strokeWidth="2" strokeLinejoin="round" />
    <path
      d="M90 72v.1M103 72v.1M91 81q5.5-5 11 0"
      fill="none"
      stroke="#0b3a30"
      strokeWidth="2.5"
      strokeLinecap="round"
    />
  </>
);

const art = (background: string, play: ReactNode): GameArt => ({ background, play, win: LAST_WITH_DICE });

export const classicArt = art(
  '#7a3028',
  <>
    <Lid y={25} filled={[1, 2, 3, 4, 6]} lit={[5]} />
    <Trail from={[78, 74]} to={[slotX(5), 46]} />
    <DieShape face={5} colour="red" at={[54, 72]} size={34} turn={-14} />
  </>,
);

export const tidyTrashArt = art(
  '#3b3f8f',
  <>
    <Lid y={25} filled={[1, 2, 3]} lit={[4]} />
    {[1, 2, 3].map((face) => (
      <path
        key={face}
        d={`M${slotX(face) - 3} 49l7 6-7 6`}
        fill="none"
        stroke="#7fe58a"
        strokeWidth="3.5"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    ))}
    <Trail from={[106, 76]} to={[slotX(4), 46]} />
    <DieShape face={4} colour="red" at={[128, 73]} size={32} turn={12} />
  </>,
);

export const binBattleArt = art(
  '#54306f',
  <>
    <Lid y={20} filled={FACES.slice()} lit={[]} />
    <Lid y={54} filled={[1, 3, 4, 5, 6]} lit={[2]} fill="#aab4c8" />
    <Trail from={[66, 88]} to={[slotX(2), 74]} />
    <DieShape face={2} colour="red" at={[84, 86]} size={22} turn={14} />
  </>,
);

export const dumpAndDashArt = art(
  '#a32a55',
  <>
    <Lid y={22} filled={[1, 2, 3, 5, 6]} lit={[4]} />
    <Paw at={[68, 56]} turn={42} colour="red" fur="#ff6a62" />
    <Paw at={[119, 65]} turn={-38} colour="blue" fur="#5a9cff" />
    <path d="M97 44l-10 18h7l-4 17 13-22h-7l6-13z" fill="#ffd23f" />
  </>,
);

export const wasteWarArt = art(
  '#1f5673',
  <>
    <Lid y={20} filled={[1, 3]} lit={[6]} />
    <path d="M22 100V90h38V78h40v16h38v6z" fill="#0006" />
    <DieShape face={4} colour="blue" at={[41, 78]} size={22} />
    <DieShape face={6} colour="red" at={[80, 62]} size={31} />
    <DieShape face={2} colour="purple" at={[119, 83]} size={20} />
    <Trail from={[103, 62]} to={[slotX(6), 41]} />
  </>,
);

export const ladderArt: Omit<GameArt, 'win'> = {
  background: '#2f2a63',
  play: (
    <>
      <path d="M8 100V86h36V68h36V50h36V32h36v68z" fill="#a9452f" stroke="#5c1f16" strokeWidth="2" />
      <DieShape face={1} colour="red" at={[26, 73]} size={24} turn={-8} />
      <DieShape face={3} colour="blue" at={[62, 58]} size={18} />
      <DieShape face={5} colour="purple" at={[98, 40]} size={18} />
      <Crown at={[134, 30]} size={1.15} />
    </>
  ),
};
