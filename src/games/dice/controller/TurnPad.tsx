import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { BigScreenWatch } from '../../../controller/big-screen-watch';
import { inSentence } from '../../../presentation/names';
import { DieFace } from '../../../ui/DieFace';
import { useKeys, usePads } from '../../../ui/use-keys';
import { isOut } from '../rules/position';
import type { DiceRules } from '../rules/types';
import { PlainTable } from './PlainTable';
import { Status } from './Status';
import type { ControllerState } from './state';
import type { TurnController } from './turn-controller';
import { useFlick } from './use-flick';

interface TurnPadProps {
  controller: TurnController;
  rules: Pick<DiceRules, 'needed'>;
  bigScreen: BigScreenWatch;
}

function headlineOf({ match }: TurnController, { view, canThrow, dice }: ControllerState): string {
  if (canThrow) return view.rollOff ? 'Roll-off: throw!' : 'Your throw';
  if (view.winners) return 'Game over';
  if (view.turn === null) return 'Roll-off';
  if (match.seats.includes(view.turn)) return dice.length > 0 ? 'Your die is rolling' : 'Your throw';
  return `${inSentence(match.setup.seats[view.turn].name)}'s throw`;
}

export function TurnPad({ controller, rules, bigScreen }: TurnPadProps): ReactNode {
  const { match, throwDie } = controller;
  const state = useStore(controller.state);
  const following = useStore(bigScreen.following);
  const { offset, handlers } = useFlick(throwDie);
  const { view, dice, canThrow } = state;
  const { seats } = match.setup;
  const seat = match.seats.at(0);
  const die = following ? undefined : dice.length === 1 ? dice[0] : dice.find((each) => each.seat === seat);
  const isPlaying = seat !== undefined && (!isOut(view, seat) || dice.some((each) => each.seat === seat));
  const waiting = following ? 'Watch the big screen' : isPlaying ? 'Wait for your turn' : 'You are watching';
  useKeys({ Space: () => throwDie() });
  usePads(() => !document.querySelector('dialog[open]') && throwDie());
  return (
    <>
      <Status headline={headlineOf(controller, state)} seat={seat} {...state} />
      {!following && <PlainTable seats={seats} needed={rules.needed(view)} {...state} />}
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
          {canThrow && seat !== undefined && <DieFace face={0} colour={seats[seat].colour} />}
        </span>
        {canThrow ? 'Flick to throw' : seat !== undefined && !isPlaying ? 'You are out' : waiting}
      </button>
    </>
  );
}
