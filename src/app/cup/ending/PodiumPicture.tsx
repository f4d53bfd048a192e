import type { ReactNode } from 'react';
import type { Cup } from '../../../cup/schema';
import { characterOf } from '../../../match/cast';
import { COLOURS } from '../../../match/colours';
import { Face } from '../../../ui/cast/Face';
import { Crown } from '../../../ui/GamePicture';
import { stepsOf } from './steps';

const BULBS = [-150, -110, -70, -30, 30, 70, 110, 150];

/** Stands in for the podium's scene where there is no 3D. It needs no style sheet, so that it can be saved. */
export function PodiumPicture({ cup }: { cup: Cup }): ReactNode {
  const width = Math.min(72, 312 / cup.table.length);
  return (
    <svg className="game-picture podium-picture" viewBox="-160 0 320 170" aria-hidden="true">
      <pattern id="bricks" width="32" height="24" patternUnits="userSpaceOnUse">
        <path d="M0 0h32v24H0z" fill="#4a2c4f" />
        <path d="M0 1h32M0 13h32M8 1v12M24 13v12" stroke="#33203f" strokeWidth="2" />
      </pattern>
      <path d="M-480-200h960v500h-960z" fill="url(#bricks)" />
      <path d="M-480 156h960v200h-960z" fill="#2c2146" />
      <path d="M-170 2Q0 22 170 2" fill="none" stroke="#150e26" strokeWidth="1.5" />
      {BULBS.map((x) => (
        <circle key={x} cx={x} cy={16 - (x * x) / 2890} r="3.5" fill="#ffd23f" />
      ))}
      {stepsOf(cup).map(({ entrant, place, across, height }) => {
        const [x, top] = [across * width, 162 - 72 * height];
        const { body, ink } = COLOURS[entrant.colour];
        return (
          <g key={entrant.id} transform={`translate(${x} ${top})`}>
            <svg x={-width / 2} y={-width + 2} width={width} height={width} aria-hidden="true">
              <Face character={characterOf(entrant)} mood={place === 1 ? 'glad' : undefined} />
            </svg>
            {place === 1 && <Crown at={[0, -0.74 * width]} size={width / 70} />}
            <rect x={1 - width / 2} width={width - 2} height={162 - top} rx="5" fill={body} />
            <text
              y={(162 - top) / 2 + 6}
              textAnchor="middle"
              fontSize="17"
              fontWeight="900"
              fontFamily="system-ui, sans-serif"
              fill={ink}
            >
              {place}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
