import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { countOf } from '../../../presentation/names';
import { useKeyCap, useKeys } from '../../../ui/use-keys';
import type { HudState } from '../model/dino-model';
import { hidesHands } from '../model/dino-model';
import type { DinoPresenter } from '../presenter/presenter';
import { checkPlay } from '../rules/plays';
import { describePlay } from '../text';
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
  keyName?: string;
  run(): void;
  children: ReactNode;
}

function Action({ main, idle, keyName, run, children }: ActionProps): ReactNode {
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
      {children} {keyName && <kbd>{keyName}</kbd>}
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
      {presenter.onlyBotsLeft() ? 'Skip to the end' : 'Skip'}
    </Action>
  );
}

/** The buttons beside the hand. */
export function Actions({ presenter, hud, selection }: ActionsProps): ReactNode {
  const { view, choosing } = hud;
  const secret = hidesHands(hud) && selection.chosen.some(({ place }) => place === 'hand');
  const { chosen, wholeSet, table, swapping, canPickUp, mustPickUp } = selection;
  const keyCap = useKeyCap();
  if (!choosing) return <Skip presenter={presenter} />;
  if (swapping) {
    return (
      <Action main keyName="Enter" run={selection.ready}>
        Ready
      </Action>
    );
  }
  const cards = cardsOf(chosen);
  const legal = checkPlay(cards, view.pile, view.options.runs) === null;
  return (
    <>
      {canPickUp && (
        <Action main={mustPickUp} keyName={keyCap('KeyP')} run={selection.pickUp}>
          Pick up {countOf(view.pile.length, 'card')}
        </Action>
      )}
      {wholeSet.length > 0 && (
        <Action keyName={keyCap('KeyA')} run={() => selection.play(wholeSet)}>
          Play {secret ? 'all of that number' : describePlay(cardsOf(wholeSet))}
        </Action>
      )}
      {!mustPickUp && table[0]?.place !== 'down' && (
        <Action main idle={!legal} keyName="Enter" run={() => selection.play(chosen)}>
          Play {legal && !secret && describePlay(cards)}
        </Action>
      )}
    </>
  );
}
