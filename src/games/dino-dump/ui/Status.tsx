import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { inSentence } from '../../../presentation/names';
import { FitText } from '../../../ui/FitText';
import { describeDirection, pileAsks } from '../model/card-text';
import type { HudState } from '../model/dino-model';
import type { DinoPresenter } from '../presenter/presenter';
import { rangeOf } from '../rules/plays';
import { STALEMATE_MOVES } from '../rules/types';
import { LastPlays } from './LastPlays';
import type { CardSelection } from './use-selection';

interface StatusProps {
  presenter: DinoPresenter;
  hud: HudState;
  selection: CardSelection;
}

const STALEMATE_WARNING = 30;

function taskOf({ swapping, mustPickUp, table }: CardSelection): string {
  if (swapping)
    return t({
      comment: "It follows 'Your turn:' or a player's name, in a one-line heading.",
      message: `swap any cards`,
    });
  if (mustPickUp)
    return t({
      comment: "It follows 'Your turn:' or a player's name, in a one-line heading.",
      message: `nothing fits`,
    });
  if (table.length === 0)
    return t({
      comment: "It follows 'Your turn:' or a player's name, in a one-line heading.",
      message: `play a card`,
    });
  return table[0].place === 'up'
    ? t({
        comment: "It follows 'Your turn:' or a player's name, in a one-line heading.",
        message: `play a face-up card`,
      })
    : t({
        comment: "It follows 'Your turn:' or a player's name, in a one-line heading.",
        message: `flip a card`,
      });
}

export function headline({
  presenter: { session },
  hud: { view, front, choosing },
  selection,
}: StatusProps): string {
  const name = (seat: number): string => inSentence(session.setup.seats[seat].name);
  const isYou = (seat: number): boolean => session.seats.join() === String(seat);
  if (view.loser !== null)
    return t({
      comment: 'A heading: they have lost.',
      message: `${{ name: name(view.loser) }} gets the dino poo`,
    });
  if (view.turn === null) return t({ comment: 'The cards are being dealt.', message: `Dealing` });
  if (choosing) {
    const task = taskOf(selection);
    return isYou(front)
      ? t({ comment: "{task} is like 'play a card'.", message: `Your turn: ${task}` })
      : t({ comment: "{task} is like 'play a card'.", message: `${{ name: name(front) }}'s turn: ${task}` });
  }
  if (view.swapping.length > 0) return t`Swapping cards`;
  // The last person's hand is still showing, and the turn comes once the device is passed on.
  const passing = view.turn !== front && session.seats.includes(view.turn);
  if (passing) return t`${{ name: name(view.turn) }} is next`;
  return isYou(view.turn) ? t`Your turn` : t`${{ name: name(view.turn) }}'s turn`;
}

function subline({ hud: { view, caption }, selection }: StatusProps): string {
  if (selection.swapping && !caption.bad)
    return t({
      comment: 'To swap two cards.',
      message: `Choose one in your hand and one face up, or press Ready.`,
    });
  if (caption.text) return caption.text;
  if (view.loser !== null) return t`The sticker stays on for 140 million years.`;
  return view.turn === null ? '' : pileAsks(rangeOf(view.pile));
}

/** Whose turn it is, what just happened, and which way play goes. */
export function Status(props: StatusProps): ReactNode {
  const { view, caption, choosing } = props.hud;
  const movesLeft = STALEMATE_MOVES - view.quiet;
  return (
    <div className="dino-status">
      <div className={choosing ? 'dino-turn mine' : 'dino-turn'}>
        <h2>
          <FitText>{headline(props)}</FitText>
        </h2>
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
          {movesLeft <= STALEMATE_WARNING && (
            <small>{plural(movesLeft, { one: `Stalemate in # move`, other: `Stalemate in # moves` })}</small>
          )}
        </p>
      )}
      <LastPlays plays={props.hud.lastPlays} seats={props.presenter.session.setup.seats} />
    </div>
  );
}
