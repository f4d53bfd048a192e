import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useKeyCap, useKeys } from '../../../ui/use-keys';
import { pickUpLabel, playLabel } from '../model/card-text';
import type { HudState } from '../model/dino-model';
import { hidesHands } from '../model/dino-model';
import type { DinoPresenter } from '../presenter/presenter';
import { checkPlay } from '../rules/plays';
import { MAIN_ACTION_ID } from './cards/use-card-keys';
import { IGNORE_SPACE } from './ignore-space';
import { type CardSelection, cardsOf } from './use-selection';

interface ActionsProps {
  presenter: DinoPresenter;
  hud: HudState;
  selection: CardSelection;
}

interface ActionProps {
  main?: boolean;
  idle?: boolean;
  /** A `KeyboardEvent.code`. */
  keyName?: string;
  run(): void;
  children: ReactNode;
}

function Action({ main, idle, keyName, run, children }: ActionProps): ReactNode {
  const keyCap = useKeyCap();
  // A card or a button that has the focus handles Enter itself.
  useKeys(keyName === 'Enter' ? { Enter: run } : {});
  return (
    <button
      type="button"
      id={main ? MAIN_ACTION_ID : undefined}
      className={main && !idle ? 'primary' : undefined}
      onClick={run}
      {...(main && IGNORE_SPACE)}
    >
      {children}{' '}
      {keyName && (
        <kbd>{keyName === 'Enter' ? t({ context: 'key', message: 'Enter' }) : keyCap(keyName)}</kbd>
      )}
    </button>
  );
}

function Skip({ presenter }: { presenter: DinoPresenter }): ReactNode {
  const busy = useStore(presenter.progress, (progress) => progress.busy);
  const skippable = busy && presenter.session.live && !presenter.session.shared;
  useKeys(skippable ? { Space: presenter.skip } : {});
  if (!skippable) return null;
  return (
    <Action keyName="Space" run={presenter.skip}>
      {presenter.onlyBotsLeft()
        ? t`Skip to the end`
        : t({ comment: "A button: don't watch the others' moves.", message: `Skip` })}
    </Action>
  );
}

/** The buttons beside the hand. */
export function Actions({ presenter, hud, selection }: ActionsProps): ReactNode {
  const { view, choosing } = hud;
  const secret = hidesHands(hud) && selection.chosen.some(({ place }) => place === 'hand');
  const { chosen, wholeSet, table, swapping, canPickUp, mustPickUp } = selection;
  if (!choosing) return <Skip presenter={presenter} />;
  if (swapping) {
    return (
      <Action main keyName="Enter" run={selection.ready}>
        {t`Ready`}
      </Action>
    );
  }
  const cards = cardsOf(chosen);
  const legal = checkPlay(cards, view.pile, view.options.runs) === null;
  return (
    <>
      {canPickUp && (
        <Action main={mustPickUp} keyName="KeyP" run={selection.pickUp}>
          {pickUpLabel(view.pile.length)}
        </Action>
      )}
      {wholeSet.length > 0 && (
        <Action keyName="KeyA" run={() => selection.play(wholeSet)}>
          {secret ? t`Play all of that number` : playLabel(cardsOf(wholeSet))}
        </Action>
      )}
      {!mustPickUp && table[0]?.place !== 'down' && (
        <Action main idle={!legal} keyName="Enter" run={() => selection.play(chosen)}>
          {legal && !secret
            ? playLabel(cards)
            : t({
                context: 'cards',
                comment: 'A button: lay the chosen cards on the pile.',
                message: 'Play',
              })}
        </Action>
      )}
    </>
  );
}
