import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { useLanguage } from '../../i18n/use-language';
import { LanguageField } from '../../ui/LanguageField';
import { navigate } from '../navigation';
import { switchView } from '../switch-view';
import { hasWebGL } from '../view-choice';

/** What the controller's page shows outside a room. */
export function Home(): ReactNode {
  useLanguage();
  const [canDraw] = useState(hasWebGL);
  return (
    <div className="plain-message">
      <h1>{canDraw ? 'Dumpster Dice' : t`Dumpster Dice needs WebGL 2`}</h1>
      {!canDraw && (
        <p>
          {t`This browser has it switched off, or can't use it on this machine. Turn on graphics acceleration in the browser's settings, or try a recent Chrome, Edge, Firefox or Safari. Until then you can still play in an online room, on a plain view of the table.`}
        </p>
      )}
      <button type="button" className="primary" onClick={() => navigate({ screen: 'online' })}>
        {t`Join or open a room`}
      </button>
      {canDraw && (
        <button type="button" onClick={() => switchView('3d')}>
          {t`Open the full game`}
          <small>
            {t({
              comment: "The second line of the button 'Open the full game'.",
              message: `with your matches and statistics`,
            })}
          </small>
        </button>
      )}
      <LanguageField />
    </div>
  );
}
