import type { CSSProperties, ReactNode } from 'react';
import { COLOURS, type ColourId } from '../match/colours';

const PIECES = Array.from({ length: 48 }, (_, index) => index);

/** Confetti that falls once. */
export function Confetti({ colours }: { colours: ColourId[] }): ReactNode {
  const paints = [...colours.map((colour) => COLOURS[colour].body), '#ffd23f', '#fff7e8'];
  return (
    <div className="confetti" aria-hidden="true">
      {PIECES.map((piece) => {
        const style = {
          left: `${(piece * 61.8) % 100}%`,
          background: paints[piece % paints.length],
          animationDelay: `${((piece * 37) % 110) / 100}s`,
          '--drift': `${((piece * 53) % 20) - 10}rem`,
        };
        return <i key={piece} style={style as CSSProperties} />;
      })}
    </div>
  );
}
