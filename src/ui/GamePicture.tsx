import type { ReactNode } from 'react';
import { translate } from '../i18n/translate';
import { useLanguage } from '../i18n/use-language';

/** A game's two drawings. Each is the content of an SVG that is 100 high. */
export interface GameArt {
  background: string;
  /** The game being played, 160 wide. */
  play: ReactNode;
  /** The game being won, 120 wide. */
  win: ReactNode;
}

/** `at` is the middle of its base. */
export function Crown({ at, size = 1 }: { at: [number, number]; size?: number }): ReactNode {
  return (
    <path
      transform={`translate(${at.join(' ')}) scale(${size})`}
      d="M-11 0l-3-16 8 6 6-10 6 10 8-6-3 16z"
      fill="#ffd23f"
      stroke="#b36b00"
      strokeWidth="1.5"
      strokeLinejoin="round"
    />
  );
}

export function GamePicture({ art }: { art: Omit<GameArt, 'win'> }): ReactNode {
  return (
    <svg
      className="game-picture"
      viewBox="0 0 160 100"
      style={{ background: art.background }}
      aria-hidden="true"
    >
      {art.play}
    </svg>
  );
}

/** Stands in for a result's scene where there is no 3D. */
export function WinPicture({ art }: { art: GameArt }): ReactNode {
  return (
    <svg
      className="game-picture"
      viewBox="0 0 120 100"
      style={{ background: art.background }}
      aria-hidden="true"
    >
      {art.win}
    </svg>
  );
}

/** How a game is won: the play, an arrow, and the winner. `goal` is the message that says the same in words. */
export function GoalPicture({ art, goal }: { art: GameArt; goal: string }): ReactNode {
  useLanguage();
  return (
    <figure className="goal">
      <svg
        className="game-picture"
        viewBox="0 0 305 100"
        style={{ background: art.background }}
        aria-hidden="true"
      >
        {art.play}
        <path d="M163 45h9v-7l13 12-13 12v-7h-9z" fill="#fff7e8" />
        <g transform="translate(185)">{art.win}</g>
      </svg>
      <figcaption>{translate(goal)}</figcaption>
    </figure>
  );
}
