import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { translate } from '../../../../i18n/translate';
import { Dialog } from '../../../../ui/Dialog';
import type { Twist } from '../../options';
import type { VolleyPresenter } from '../../presenter/race/volley-presenter';
import { TwistPicture } from './TwistPicture';
import { TWIST_NAMES, TWIST_TEXT } from './twist-text';
import './twists.css';

/** Dusk is at its darkest after `volleys`. A white pip can still be told from its die then. */
const DUSK = { volleys: 16, opacity: 0.66 };

/** Announces the twist before the first volley, and draws those that lie over the whole scene. */
export function TwistLayer({ presenter, twist }: { presenter: VolleyPresenter; twist: Twist }): ReactNode {
  const { phase, view } = useStore(presenter.hud);
  const [announcing, setAnnouncing] = useState(presenter.session.live && view.volleys === 0);
  useEffect(() => {
    if (announcing && phase !== 'paused') presenter.setPaused(true);
  }, [announcing, phase, presenter]);
  const begin = (): void => {
    setAnnouncing(false);
    presenter.setPaused(false);
  };
  const play = (
    <button type="button" className="primary" data-autofocus onClick={begin}>
      {t({ comment: 'Button: start a game', message: `Play` })}
    </button>
  );
  return (
    <>
      {twist === 'dusk' && (
        <div className="dusk" style={{ opacity: DUSK.opacity * Math.min(1, view.volleys / DUSK.volleys) }} />
      )}
      {twist === 'steam' && [0, 1, 2].map((puff) => <div key={puff} className={`steam puff-${puff}`} />)}
      {announcing && (
        <Dialog
          title={t({
            comment:
              'A twist makes the dice harder to read. Their names are Numerals, Dusk, Tallies, Steam, Unlit and Glimpse.',
            message: `The twist: ${{ twist: translate(TWIST_NAMES[twist]) }}`,
          })}
          onClose={begin}
          footer={play}
        >
          <TwistPicture twist={twist} />
          <p>{translate(TWIST_TEXT[twist])}</p>
        </Dialog>
      )}
    </>
  );
}
