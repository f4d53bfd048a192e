import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { BigScreenWatch } from '../../../controller/big-screen-watch';
import { useLanguage } from '../../../i18n/use-language';
import { inSentence } from '../../../presentation/names';
import { DieFace } from '../../../ui/DieFace';
import { useKeys, usePads } from '../../../ui/use-keys';
import type { HudState } from '../model/hud-state';
import { isOut } from '../rules/position';
import { ColourPicker } from '../ui/ColourPicker';
import { PlainTable } from './PlainTable';
import { Status } from './Status';
import type { TurnController } from './turn-controller';
import { useFlick } from './use-flick';

interface TurnPadProps {
  controller: TurnController;
  bigScreen: BigScreenWatch;
}

function headlineOf({ match, model }: TurnController, { view, hand, phase }: HudState): string {
  if (hand) return view.rollOff ? t`Roll-off: throw!` : t`Your throw`;
  if (view.winners) return t`Game over`;
  if (view.turn === null)
    return t({ comment: 'Headline: everyone throws one die to see who goes first', message: `Roll-off` });
  if (match.seats.includes(view.turn)) return phase === 'tumble' ? t`Your die is rolling` : t`Your throw`;
  return t`${{ name: inSentence(model.names[view.turn]) }}'s throw`;
}

export function TurnPad({ controller, bigScreen }: TurnPadProps): ReactNode {
  useLanguage(() => controller.model.hud.setState({ caption: null }));
  const { match, model, throwDie } = controller;
  const state = useStore(model.hud);
  const dice = useStore(controller.dice);
  const following = useStore(bigScreen.following);
  const { offset, handlers } = useFlick(throwDie);
  const { view } = state;
  const canThrow = state.hand !== null;
  const { seats } = match.setup;
  const seat = match.seats.at(0);
  const die = following ? undefined : dice.length === 1 ? dice[0] : dice.find((each) => each.seat === seat);
  const isPlaying = seat !== undefined && (!isOut(view, seat) || dice.some((each) => each.seat === seat));
  const waiting = following
    ? t`Watch the big screen`
    : isPlaying
      ? t`Wait for your turn`
      : t`You are watching`;
  useKeys({ Space: () => throwDie() });
  usePads(() => throwDie());
  return (
    <>
      <Status headline={headlineOf(controller, state)} seat={seat} {...state} />
      {!following && <PlainTable seats={seats} needed={model.rules.needed(view)} view={view} dice={dice} />}
      <button
        type="button"
        className="throw-pad"
        aria-disabled={!canThrow}
        {...handlers}
        // A click with no pointer behind it comes from a keyboard or a screen reader.
        onClick={(event) => event.detail === 0 && throwDie()}
      >
        <span aria-hidden="true" style={{ translate: canThrow ? offset : undefined }}>
          {die && (
            <DieFace
              face={die.face ?? 0}
              colour={seats[die.colour].colour}
              className={die.face ? '' : 'rolling'}
            />
          )}
          {state.hand && <DieFace face={0} colour={seats[state.hand.colour].colour} />}
        </span>
        {canThrow ? t`Flick to throw` : seat !== undefined && !isPlaying ? t`You are out` : waiting}
      </button>
      <ColourPicker hud={model.hud} seats={seats} onChoose={controller.chooseColour} />
    </>
  );
}
