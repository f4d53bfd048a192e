import type { ReactNode } from 'react';
import { countOf, inSentence } from '../../../presentation/names';
import type { HudState } from '../model/dino-model';
import type { DinoPresenter } from '../presenter/presenter';
import { rangeOf } from '../rules/plays';
import { STALEMATE_MOVES } from '../rules/types';
import { describeDirection, describeRange } from '../text';
import { LastPlays } from './LastPlays';
import type { CardSelection } from './use-selection';

interface StatusProps {
  presenter: DinoPresenter;
  hud: HudState;
  selection: CardSelection;
}

const STALEMATE_WARNING = 30;

function task({ swapping, mustPickUp, table }: CardSelection): string {
  if (swapping) return 'swap any cards';
  if (mustPickUp) return 'nothing fits';
  if (table.length === 0) return 'play a card';
  return table[0].place === 'up' ? 'play a face-up card' : 'flip a card';
}

export function headline({
  presenter: { session },
  hud: { view, front, choosing },
  selection,
}: StatusProps): string {
  const name = (seat: number): string => inSentence(session.setup.seats[seat].name);
  const whose = (seat: number): string =>
    session.seats.join() === String(seat) ? 'Your' : `${name(seat)}'s`;
  if (view.loser !== null) return `${name(view.loser)} gets the dino poo`;
  if (view.turn === null) return 'Dealing';
  if (choosing) return `${whose(front)} turn: ${task(selection)}`;
  if (view.swapping.length > 0) return 'Swapping cards';
  // The last person's hand is still showing, and the turn comes once the device is passed on.
  const passing = view.turn !== front && session.seats.includes(view.turn);
  return passing ? `${name(view.turn)} is next` : `${whose(view.turn)} turn`;
}

function subline({ hud: { view, caption }, selection }: StatusProps): string {
  if (selection.swapping && !caption.bad) return 'Choose one in your hand and one face up, or press Ready.';
  if (caption.text) return caption.text;
  if (view.loser !== null) return 'The sticker stays on for 140 million years.';
  return view.turn === null ? '' : `The pile asks for ${describeRange(rangeOf(view.pile))}.`;
}

/** Whose turn it is, what just happened, and which way play goes. */
export function Status(props: StatusProps): ReactNode {
  const { view, caption, choosing } = props.hud;
  const movesLeft = STALEMATE_MOVES - view.quiet;
  return (
    <div className="dino-status">
      <div className={choosing ? 'dino-turn mine' : 'dino-turn'}>
        <h2>{headline(props)}</h2>
        <p className={caption.bad ? 'bad' : undefined}>
          <span>{subline(props)}</span>
        </p>
      </div>
      {view.loser === null && (
        <p className="dino-direction">
          <svg
            className="icon"
            viewBox="0 0 24 24"
            aria-hidden="true"
            style={{ scale: `${view.direction} 1` }}
          >
            <path d="M19.5 13.5a7.5 7.5 0 1 1-1.5-6M19 3v5h-5" />
          </svg>
          {describeDirection(view.direction)}
          {movesLeft <= STALEMATE_WARNING && <small>Stalemate in {countOf(movesLeft, 'move')}</small>}
        </p>
      )}
      <LastPlays plays={props.hud.lastPlays} seats={props.presenter.session.setup.seats} />
    </div>
  );
}
