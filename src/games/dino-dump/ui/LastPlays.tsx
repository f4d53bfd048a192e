import { type ReactNode, useState } from 'react';
import type { SeatSetup } from '../../../match/seat';
import { countOf } from '../../../presentation/names';
import { PlayerName } from '../../../ui/PlayerName';
import { useKeyCap, useKeys } from '../../../ui/use-keys';
import type { PastPlay } from '../model/last-plays';
import { describePlay } from '../text';
import { CardPicture } from './cards/CardPicture';
import './last-plays.css';

function describe({ type, cards, burned }: PastPlay): string {
  if (type === 'pick-up') return `picked up ${cards.length > 0 ? countOf(cards.length, 'card') : 'the pile'}`;
  const what = cards.length > 0 ? describePlay(cards) : 'a card';
  return `${type === 'flip' ? 'flipped' : 'played'} ${what}${burned ? ', and burned the pile' : ''}`;
}

/** A list that stays open while the game goes on. */
export function LastPlays({
  plays,
  seats,
}: {
  plays: readonly PastPlay[];
  seats: readonly SeatSetup[];
}): ReactNode {
  const [open, setOpen] = useState(false);
  const keyCap = useKeyCap();
  useKeys({ KeyL: () => setOpen(!open) });
  return (
    <div className="dino-last-plays">
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        Last plays <kbd>{keyCap('KeyL')}</kbd>
      </button>
      {open && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and must do so by keyboard
        <ol aria-label="Last plays, newest first" tabIndex={0}>
          {plays.length === 0 && <li>Each play from now on is listed here.</li>}
          {plays.toReversed().map((play) => (
            <li key={play.number}>
              <div>
                <PlayerName {...seats[play.seat]} /> <small>{describe(play)}</small>
              </div>
              {play.type !== 'pick-up' && play.cards.length > 0 && (
                <CardPicture card={play.cards.at(-1) ?? null} />
              )}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
