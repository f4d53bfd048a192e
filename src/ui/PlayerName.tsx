import type { CSSProperties, ReactNode } from 'react';
import { COLOURS, type ColourId } from '../match/colours';
import { shortName } from '../presentation/names';
import { Sticker, useSticker } from './Sticker';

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

interface PlayerNameProps {
  name: string;
  colour?: ColourId;
  /** The id of whoever has the name. */
  player?: string;
}

/** A player's name, wherever it is shown: as text, cut to fit, and with any sticker that it has earned. */
export function PlayerName({ name, colour, player }: PlayerNameProps): ReactNode {
  const sticker = useSticker(player);
  return (
    <span className="player">
      {colour && <SeatBadge colour={colour} />}
      <bdi title={shortName(name, 200)}>{shortName(name)}</bdi>
      {sticker && <Sticker since={sticker.since} />}
    </span>
  );
}
