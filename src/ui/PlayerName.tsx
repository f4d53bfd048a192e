import type { CSSProperties, ReactNode } from 'react';
import { COLOURS, type ColourId } from '../match/colours';
import { shortName } from '../presentation/names';
import { timeLeft } from './stickers';
import { useSettings } from './use-settings';

const LONGEST_SHOWN = 60;

export function seatStyle(colour: ColourId): CSSProperties {
  return { '--seat': COLOURS[colour].body, '--seat-ink': COLOURS[colour].ink } as CSSProperties;
}

/** The seat's symbol on its colour, so that seats differ by shape as well. */
export function SeatBadge({ colour }: { colour: ColourId }): ReactNode {
  return (
    <span className="badge" style={seatStyle(colour)} aria-hidden="true">
      {`${COLOURS[colour].symbol}\ufe0e`}
    </span>
  );
}

export function Sticker({ since }: { since: number }): ReactNode {
  const label = `Dino-poo sticker: ${timeLeft(since, Date.now())}`;
  return (
    <svg className="sticker" viewBox="0 0 32 32" role="img" aria-label={label}>
      <title>{label}</title>
      <circle cx="16" cy="16" r="15.5" fill="#fff7e8" />
      <path
        d="M17 4c4 2 4 5 3 7 4 0 5 4 3 6 6 2 4 9-1 9H10c-6 0-7-7-1-9-2-3 0-6 4-6 3-1 5-3 4-7z"
        fill="#8a5326"
      />
      <path d="M10 16q6 1.5 12 0M13 11q4 1 7 0" fill="none" stroke="#5c3413" strokeLinecap="round" />
      <path d="M12.5 20.5v.1M19.5 20.5v.1" stroke="#fff" strokeWidth="5" strokeLinecap="round" />
      <path d="M13 20.5v.1M19 20.5v.1" stroke="#221" strokeWidth="2.4" strokeLinecap="round" />
    </svg>
  );
}

/** A player's name, wherever it is shown: as text, cut to fit, and with any sticker that it has earned. */
export function PlayerName({ name, colour }: { name: string; colour?: ColourId }): ReactNode {
  const sticker = useSettings().stickers.find((worn) => worn.name === name);
  return (
    <span className="player">
      {colour && <SeatBadge colour={colour} />}
      <bdi title={shortName(name, 200)}>{shortName(name, LONGEST_SHOWN)}</bdi>
      {sticker && <Sticker since={sticker.since} />}
    </span>
  );
}
