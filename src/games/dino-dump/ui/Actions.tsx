import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { countOf } from '../../../presentation/names';
import { useKeys } from '../../../ui/use-keys';
import type { Shown } from '../presenter/context';
import type { DinoPresenter } from '../presenter/presenter';
import { faultInPlay } from '../rules/plays';
import { describePlay } from '../text';
import { MAIN_ACTION_ID } from './use-card-keys';
import { type Choice, cardsOf } from './use-choice';

interface ActionsProps {
  presenter: DinoPresenter;
  shown: Shown;
  choice: Choice;
}

interface ActionProps {
  main?: boolean;
  idle?: boolean;
  keyName?: string;
  run(): void;
  children: ReactNode;
}

function Action({ main, idle, keyName, run, children }: ActionProps): ReactNode {
  return (
    <button
      type="button"
      id={main ? MAIN_ACTION_ID : undefined}
      className={main && !idle ? 'primary' : undefined}
      // One press is one move: not a held key's repeats, nor the second click of a double click.
      onClick={({ detail }) => detail < 2 && run()}
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
    >
      {children} {keyName && <kbd>{keyName}</kbd>}
    </button>
  );
}

function Skip({ presenter }: { presenter: DinoPresenter }): ReactNode {
  const busy = useStore(presenter.progress, (progress) => progress.busy);
  const skippable = busy && presenter.session.kind === 'local';
  useKeys(skippable ? { Space: presenter.skip } : {});
  if (!skippable) return null;
  return (
    <Action keyName="Space" run={presenter.skip}>
      {presenter.onlyBotsLeft() ? 'Skip to the end' : 'Skip'}
    </Action>
  );
}

/** The buttons beside the hand. */
export function Actions({ presenter, shown: { view, choosing }, choice }: ActionsProps): ReactNode {
  const { chosen, wholeSet, table, swapping, canPickUp, mustPickUp } = choice;
  if (!choosing) return <Skip presenter={presenter} />;
  if (swapping) {
    return (
      <Action main run={choice.ready}>
        Ready
      </Action>
    );
  }
  const cards = cardsOf(chosen);
  const legal = faultInPlay(cards, view.pile, view.options.runs) === null;
  return (
    <>
      {canPickUp && (
        <Action main={mustPickUp} keyName="P" run={choice.pickUp}>
          Pick up {countOf(view.pile.length, 'card')}
        </Action>
      )}
      {wholeSet.length > 0 && (
        <Action keyName="A" run={() => choice.play(wholeSet)}>
          Play {describePlay(cardsOf(wholeSet))}
        </Action>
      )}
      {!mustPickUp && table[0]?.place !== 'down' && (
        <Action main idle={!legal} keyName="Enter" run={() => choice.play(chosen)}>
          Play {legal && describePlay(cards)}
        </Action>
      )}
    </>
  );
}
