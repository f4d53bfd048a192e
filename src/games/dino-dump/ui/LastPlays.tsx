import { t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import { type ReactNode, useState } from 'react';
import type { SeatSetup } from '../../../match/seat';
import { PlayerName } from '../../../ui/PlayerName';
import { useKeyCap, useKeys } from '../../../ui/use-keys';
import { describePlay } from '../model/card-text';
import type { PastPlay } from '../model/last-plays';
import { CardPicture } from './cards/CardPicture';
import './last-plays.css';

function describe(name: ReactNode, play: PastPlay): ReactNode {
  const { type, burned } = play;
  const count = play.cards.length;
  if (type === 'pick-up') {
    if (count === 0)
      return (
        <Trans>
          {name} <small>picked up the pile</small>
        </Trans>
      );
    return (
      <Trans>
        {name}{' '}
        <small>
          picked up <Plural value={count} one="# card" other="# cards" />
        </small>
      </Trans>
    );
  }
  if (count === 0)
    return (
      <Trans>
        {name} <small>flipped a card</small>
      </Trans>
    );
  const cards = describePlay(play.cards);
  if (type === 'flip') {
    return burned ? (
      <Trans comment="In the list of last plays. {cards} is like 'a red 7' or 'two 7s'.">
        {name} <small>flipped {cards}, and burned the pile</small>
      </Trans>
    ) : (
      <Trans comment="In the list of last plays. {cards} is like 'a red 7' or 'two 7s'.">
        {name} <small>flipped {cards}</small>
      </Trans>
    );
  }
  return burned ? (
    <Trans comment="In the list of last plays. {cards} is like 'a red 7' or 'two 7s'.">
      {name} <small>played {cards}, and burned the pile</small>
    </Trans>
  ) : (
    <Trans comment="In the list of last plays. {cards} is like 'a red 7' or 'two 7s'.">
      {name} <small>played {cards}</small>
    </Trans>
  );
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
        {t({ comment: 'A small button that lists the latest moves.', message: `Last plays` })}{' '}
        <kbd>{keyCap('KeyL')}</kbd>
      </button>
      {open && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and must do so by keyboard
        <ol aria-label={t`Last plays, newest first`} tabIndex={0}>
          {plays.length === 0 && <li>{t`Each play from now on is listed here.`}</li>}
          {plays.toReversed().map((play) => (
            <li key={play.number}>
              <div>{describe(<PlayerName {...seats[play.seat]} />, play)}</div>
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
