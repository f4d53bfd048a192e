import { type ReactNode, useEffect, useRef, useState } from 'react';
import { forgetAnnouncements } from '../../../ui/Announcer';
import { PlayerName, seatStyle } from '../../../ui/PlayerName';
import type { Shown } from '../presenter/context';
import type { DinoPresenter } from '../presenter/presenter';
import { askOf, describeAsk } from '../rules/plays';
import { CardPicture } from './CardPicture';

/** A press that was meant to skip ahead must not show the next hand. */
const DEAF_MS = 700;

/** Between two people's turns at one screen. The page holds nobody's hand while it is down. */
export function Curtain({ presenter, shown }: { presenter: DinoPresenter; shown: Shown }): ReactNode {
  const { view, front, caption } = shown;
  const seat = presenter.session.setup.seats[front];
  const lift = useRef<HTMLButtonElement>(null);
  const [deaf, setDeaf] = useState(true);
  useEffect(() => {
    forgetAnnouncements();
    const timer = setTimeout(() => setDeaf(false), DEAF_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    if (!deaf) lift.current?.focus();
  }, [deaf]);
  return (
    <section className="dino-curtain" style={seatStyle(seat.colour)} aria-labelledby="dino-pass">
      <div className="dino-spread">
        <CardPicture card={null} />
        <CardPicture card={null} />
        <CardPicture card={null} />
      </div>
      <h2 id="dino-pass">
        <small>Pass the device to</small> <PlayerName {...seat} />
      </h2>
      <p>
        {caption.text} {view.swapping.length === 0 && `The pile asks for ${describeAsk(askOf(view.pile))}.`}
      </p>
      <button
        ref={lift}
        type="button"
        className="primary"
        disabled={deaf}
        onClick={presenter.liftCurtain}
        // A key still held from the last turn must not show the next hand.
        onKeyDown={(event) => event.repeat && event.key !== 'Tab' && event.preventDefault()}
      >
        Show my hand
      </button>
      <button type="button" className="quiet" disabled={deaf} onClick={() => presenter.setOpenHands(true)}>
        Play with open hands
      </button>
    </section>
  );
}
