import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { sentences } from '../../../i18n/format';
import { forgetAnnouncements } from '../../../ui/Announcer';
import { PlayerName, seatStyle } from '../../../ui/PlayerName';
import { useKeys } from '../../../ui/use-keys';
import { pileAsks } from '../model/card-text';
import type { HudState } from '../model/dino-model';
import type { DinoPresenter } from '../presenter/presenter';
import { rangeOf } from '../rules/plays';
import { CardPicture } from './cards/CardPicture';
import { IGNORE_SPACE } from './ignore-space';

/** A press that was meant to skip ahead must not show the next hand. */
const IGNORE_INPUT_MS = 700;

/** Covers the screen while it is passed to the next person. Meanwhile the page's view has nobody's hand. */
export function Curtain({ presenter, hud }: { presenter: DinoPresenter; hud: HudState }): ReactNode {
  const { view, front, caption } = hud;
  const seat = presenter.session.setup.seats[front];
  const name = <PlayerName {...seat} />;
  const lift = useRef<HTMLButtonElement>(null);
  const [ignoring, setIgnoring] = useState(true);
  useEffect(() => {
    forgetAnnouncements();
    const timer = setTimeout(() => setIgnoring(false), IGNORE_INPUT_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    if (!ignoring) lift.current?.focus();
  }, [ignoring]);
  useKeys(ignoring ? {} : { Enter: presenter.liftCurtain });
  return (
    <section className="dino-curtain" style={seatStyle(seat.colour)} aria-labelledby="dino-pass">
      <div className="dino-spread">
        <CardPicture card={null} />
        <CardPicture card={null} />
        <CardPicture card={null} />
      </div>
      <h2 id="dino-pass">
        <Trans>
          <small>Pass the device to</small> {name}
        </Trans>
      </h2>
      <p>{sentences(caption.text, view.swapping.length === 0 && pileAsks(rangeOf(view.pile)))}</p>
      <button
        ref={lift}
        type="button"
        className="primary"
        disabled={ignoring}
        onClick={presenter.liftCurtain}
        {...IGNORE_SPACE}
      >
        {t({ comment: 'A hand of cards.', message: `Show my hand` })}{' '}
        <kbd>{t({ context: 'key', message: 'Enter' })}</kbd>
      </button>
      <button
        type="button"
        className="quiet"
        disabled={ignoring}
        onClick={() => presenter.setOpenHands(true)}
      >
        {t({ comment: "Everyone may see everyone's cards.", message: `Play with open hands` })}
      </button>
    </section>
  );
}
