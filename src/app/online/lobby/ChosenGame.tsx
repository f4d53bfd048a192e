import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { CupChoice } from '../../../cup/schema';
import { ART } from '../../../games/art';
import { GAME_IDS, GAMES } from '../../../games/definitions';
import { translate } from '../../../i18n/translate';
import type { MatchSetup } from '../../../match/record';
import { Dialog } from '../../../ui/Dialog';
import { GoalPicture } from '../../../ui/GamePicture';
import { Icon } from '../../../ui/Icon';
import { CupDialog } from '../../cup/CupDialog';
import { describeDuration } from '../../menus/OptionFields';
import { CupButton, GameTile, tileOf } from '../../menus/setup/GameTile';

interface ChosenGameProps {
  setup: MatchSetup;
  /** Only the host has these. */
  onChoose?(game: string): void;
  onCup?(choice: CupChoice): void;
}

export function ChosenGame({ setup, onChoose, onCup }: ChosenGameProps): ReactNode {
  const [choosing, setChoosing] = useState(false);
  const [choosingCup, setChoosingCup] = useState(false);
  const { title, goal } = GAMES[setup.game];

  function choose(game: string): void {
    onChoose?.(game);
    setChoosing(false);
  }

  return (
    <section className="chosen-game" aria-label={t`Game`}>
      <GoalPicture art={ART[setup.game]} goal={goal} />
      <div>
        <h2>{translate(title)}</h2>
        <p className="aside">{describeDuration(setup)}</p>
        {onChoose && (
          <button type="button" onClick={() => setChoosing(true)}>
            <Icon name="tiles" /> {t`Change the game`}
          </button>
        )}
        {onCup && <CupButton onClick={() => setChoosingCup(true)} />}
      </div>
      {onCup && choosingCup && <CupDialog onStart={onCup} onClose={() => setChoosingCup(false)} />}
      {choosing && (
        <Dialog title={t`Games`} wide onClose={() => setChoosing(false)}>
          <div className="tiles">
            {GAME_IDS.map((id) => (
              <GameTile key={id} {...tileOf(id, () => choose(id))} />
            ))}
          </div>
        </Dialog>
      )}
    </section>
  );
}
