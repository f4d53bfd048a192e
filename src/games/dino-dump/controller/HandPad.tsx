import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { BigScreenWatch } from '../../../controller/big-screen-watch';
import type { Seat } from '../../../match/rules';
import { countOf, inSentence } from '../../../presentation/names';
import type { HudState } from '../model/dino-model';
import type { SelectableCard } from '../model/selectable-cards';
import { checkPlay } from '../rules/plays';
import { describePlay } from '../text';
import { type CardSelection, cardsOf, useSelection } from '../ui/use-selection';
import { OtherSeats, Pile, TableCards } from './CardTable';
import type { HandController } from './hand-controller';
import { labelOf, PlainCard } from './PlainCard';

function headlineOf({ match }: HandController, { view, choosing }: HudState): string {
  if (view.loser !== null) return 'Game over';
  if (view.turn === null) return 'Dealing';
  if (view.swapping.length > 0) return choosing ? 'Swap, if you like' : 'Others are swapping';
  return match.seats.includes(view.turn)
    ? 'Your turn'
    : `${inSentence(match.setup.seats[view.turn].name)}'s turn`;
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
        Ready <small>or tap a card in each row to swap them</small>
      </button>
    );
  }
  return (
    <>
      {canPickUp && (
        <button type="button" className={mustPickUp ? 'primary' : undefined} onClick={selection.pickUp}>
          Pick up {countOf(view.pile.length, 'card')}
        </button>
      )}
      {wholeSet.length > 0 && (
        <button type="button" onClick={() => selection.play(wholeSet)}>
          Play {describePlay(cardsOf(wholeSet))}
        </button>
      )}
      {table[0]?.place === 'down' ? (
        <p>Tap a face-down card to flip it.</p>
      ) : (
        !mustPickUp && (
          <button
            type="button"
            className={legal ? 'primary' : undefined}
            onClick={() => selection.play(chosen)}
          >
            {legal ? `Play ${describePlay(cards)}` : 'Choose a card'}
          </button>
        )
      )}
    </>
  );
}

function OwnCards({ controller, seat }: { controller: HandController; seat: Seat }): ReactNode {
  const { match, move, refuse } = controller;
  const state = useStore(controller.model.hud);
  const { view, choosing } = state;
  const selection = useSelection({ session: match, move, refuse }, { view, front: seat, choosing });
  return (
    <div className={selection.swapping ? 'own-cards swapping' : 'own-cards'} data-choosing={choosing}>
      <div className="own-rows">
        {selection.table.length > 0 ? (
          <Cards label="Your cards on the table" cards={selection.table} selection={selection} />
        ) : (
          <p className="own-table">
            {view.out.includes(seat) ? 'You are out, and safe.' : 'On the table'}
            <TableCards cards={view.seats[seat]} />
          </p>
        )}
        <Cards label="Your hand" cards={selection.hand} selection={selection} />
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
  const { setup, seats } = controller.match;
  const state = useStore(controller.model.hud);
  const following = useStore(bigScreen.following);
  const seat = seats.at(0);
  return (
    <div className="hand-controller">
      <div className="card-table">
        <div className="pad-status">
          <h2>{headlineOf(controller, state)}</h2>
          <p className={state.caption.bad ? 'bad' : undefined}>{state.caption.text}</p>
        </div>
        {!following && <OtherSeats seats={setup.seats} view={state.view} own={seat} />}
        <Pile view={state.view} />
      </div>
      {seat !== undefined && <OwnCards controller={controller} seat={seat} />}
    </div>
  );
}
