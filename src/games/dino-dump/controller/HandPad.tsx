import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { BigScreenWatch } from '../../../controller/big-screen-watch';
import { useLanguage } from '../../../i18n/use-language';
import type { Seat } from '../../../match/rules';
import { inSentence } from '../../../presentation/names';
import { FitText } from '../../../ui/FitText';
import { pickUpLabel, playLabel } from '../model/card-text';
import type { HudState } from '../model/dino-model';
import type { SelectableCard } from '../model/selectable-cards';
import { checkPlay } from '../rules/plays';
import { type CardSelection, cardsOf, useSelection } from '../ui/use-selection';
import { OtherSeats, Pile, TableCards } from './CardTable';
import type { HandController } from './hand-controller';
import { labelOf, PlainCard } from './PlainCard';

function headlineOf({ match }: HandController, { view, choosing }: HudState): string {
  if (view.loser !== null) return t`Game over`;
  if (view.turn === null) return t`Dealing`;
  if (view.swapping.length > 0)
    return choosing ? t({ comment: 'Swap cards.', message: `Swap, if you like` }) : t`Others are swapping`;
  return match.seats.includes(view.turn)
    ? t`Your turn`
    : t`${{ name: inSentence(match.setup.seats[view.turn].name) }}'s turn`;
}

function Cards({
  label,
  cards,
  selection,
}: {
  label: string;
  cards: SelectableCard[];
  selection: CardSelection;
}): ReactNode {
  return (
    <fieldset className="plain-hand" aria-label={label} data-repeatable>
      {cards.map((item) => (
        <button
          key={item.key}
          type="button"
          className={selection.usable(item) ? 'usable' : undefined}
          aria-label={labelOf(item.card)}
          aria-pressed={selection.chosen.some(({ key }) => key === item.key)}
          onClick={() => selection.toggle(item)}
        >
          <PlainCard card={item.card} />
        </button>
      ))}
    </fieldset>
  );
}

function Actions({
  state: { view, choosing },
  selection,
}: {
  state: HudState;
  selection: CardSelection;
}): ReactNode {
  const { chosen, wholeSet, table, swapping, canPickUp, mustPickUp } = selection;
  const cards = cardsOf(chosen);
  const legal = checkPlay(cards, view.pile, view.options.runs) === null;
  if (!choosing) return null;
  if (swapping) {
    return (
      <button type="button" className="primary" onClick={selection.ready}>
        {t`Ready`}{' '}
        <small>
          {t({
            comment: "The second line of the button 'Ready'.",
            message: `or tap a card in each row to swap them`,
          })}
        </small>
      </button>
    );
  }
  return (
    <>
      {canPickUp && (
        <button type="button" className={mustPickUp ? 'primary' : undefined} onClick={selection.pickUp}>
          {pickUpLabel(view.pile.length)}
        </button>
      )}
      {wholeSet.length > 0 && (
        <button type="button" onClick={() => selection.play(wholeSet)}>
          {playLabel(cardsOf(wholeSet))}
        </button>
      )}
      {table[0]?.place === 'down' ? (
        <p>{t`Tap a face-down card to flip it.`}</p>
      ) : (
        !mustPickUp && (
          <button
            type="button"
            className={legal ? 'primary' : undefined}
            onClick={() => selection.play(chosen)}
          >
            {legal ? playLabel(cards) : t`Choose a card`}
          </button>
        )
      )}
    </>
  );
}

function OwnCards({ controller, seat }: { controller: HandController; seat: Seat }): ReactNode {
  const { move, refuse } = controller;
  const state = useStore(controller.model.hud);
  const { view, choosing } = state;
  const selection = useSelection({ move, refuse }, { view, front: seat, choosing });
  return (
    <div className={selection.swapping ? 'own-cards swapping' : 'own-cards'} data-choosing={choosing}>
      <div className="own-rows">
        {selection.table.length > 0 ? (
          <Cards label={t`Your cards on the table`} cards={selection.table} selection={selection} />
        ) : (
          <p className="own-table">
            {view.out.includes(seat)
              ? t({
                  comment: 'You have got rid of all your cards, and so will not lose.',
                  message: `You are out, and safe.`,
                })
              : t({ comment: 'Beside your own three cards.', message: `On the table` })}
            <TableCards cards={view.seats[seat]} />
          </p>
        )}
        <Cards label={t`Your hand`} cards={selection.hand} selection={selection} />
      </div>
      <div className="card-actions">
        <Actions state={state} selection={selection} />
      </div>
    </div>
  );
}

export function HandPad({
  controller,
  bigScreen,
}: {
  controller: HandController;
  bigScreen: BigScreenWatch;
}): ReactNode {
  useLanguage(() => controller.model.hud.setState({ caption: { text: '' } }));
  const { setup, seats } = controller.match;
  const state = useStore(controller.model.hud);
  const following = useStore(bigScreen.following);
  const seat = seats.at(0);
  return (
    <div className="hand-controller">
      <div className="card-table">
        <div className="pad-status">
          <h2>
            <FitText>{headlineOf(controller, state)}</FitText>
          </h2>
          <p className={state.caption.bad ? 'bad' : undefined}>
            <FitText fitsHeight>{state.caption.text}</FitText>
          </p>
        </div>
        {!following && <OtherSeats seats={setup.seats} view={state.view} own={seat} />}
        <Pile view={state.view} />
      </div>
      {seat !== undefined && <OwnCards controller={controller} seat={seat} />}
    </div>
  );
}
