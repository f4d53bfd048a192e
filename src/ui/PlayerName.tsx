import type { CSSProperties, ReactNode } from 'react';
import { useLanguage } from '../i18n/use-language';
import { characterOf } from '../match/cast';
import { COLOURS, type ColourId } from '../match/colours';
import { shownName } from '../presentation/names';
import { Face, type Mood } from './cast/Face';
import { Sticker, useSticker } from './Sticker';

export function seatStyle(colour: ColourId): CSSProperties {
  return { '--seat': COLOURS[colour].body, '--seat-ink': COLOURS[colour].ink } as CSSProperties;
}

/** The seat's face on its colour, with the colour's symbol in a corner, so that seats differ by shape as well. */
export function SeatBadge({ colour, bot, mood }: { colour: ColourId; bot?: string; mood?: Mood }): ReactNode {
  return (
    <span className="badge" style={seatStyle(colour)} aria-hidden="true">
      <Face character={characterOf({ colour, bot })} mood={mood} />
      <i>{`${COLOURS[colour].symbol}\ufe0e`}</i>
    </span>
  );
}

interface PlayerNameProps {
  name: string;
  colour?: ColourId;
  bot?: string;
  /** The id of whoever has the name. */
  player?: string;
}

/** A player's name, wherever it is shown: as text, cut to fit, and with any sticker that it has earned. */
export function PlayerName({ name, colour, bot, player }: PlayerNameProps): ReactNode {
  useLanguage();
  const sticker = useSticker(player);
  return (
    <span className="player">
      {colour && <SeatBadge colour={colour} bot={bot} />}
      <bdi title={shownName(name, 200)}>{shownName(name)}</bdi>
      {sticker && <Sticker since={sticker.since} />}
    </span>
  );
}
