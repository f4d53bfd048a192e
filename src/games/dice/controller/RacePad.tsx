import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { BigScreenWatch } from '../../../controller/big-screen-watch';
import { eventTime } from '../../../input/event-time';
import type { Seat } from '../../../match/rules';
import { DieFace } from '../../../ui/DieFace';
import { Icon } from '../../../ui/Icon';
import { useKeyCap, useKeys, usePads } from '../../../ui/use-keys';
import { peopleOf, useControls } from '../../../ui/use-players';
import type { Action } from '../protocol';
import { isOut } from '../rules/position';
import type { DiceRules } from '../rules/types';
import { CarryPad } from './CarryPad';
import { PlainTable } from './PlainTable';
import type { RaceController, RaceControllerState } from './race-controller';
import { Status } from './Status';
import { useFlick } from './use-flick';

interface RacePadProps {
  controller: RaceController;
  rules: Pick<DiceRules, 'needed' | 'canDump'>;
  bigScreen: BigScreenWatch;
}

const ADVICE: Record<Action, string> = { dump: 'if its slot is full', dash: 'if its slot is free' };

function headlineOf(seat: Seat | undefined, state: RaceControllerState): string {
  const { view, phase, canThrow } = state;
  if (view.winners) return 'Game over';
  if (phase === 'paused') return 'Paused';
  if (seat === undefined) return 'Watching';
  if (isOut(view, seat) && !state.dice.some((die) => die.seat === seat)) return 'You are out';
  if (state.locked) return 'Locked!';
  if (phase === 'countdown') return canThrow ? 'Flick to throw' : 'Get ready';
  if (phase === 'idle') return 'Get ready';
  if (phase === 'hold') return 'Wait for it…';
  if (state.lidFalling) return 'The lid is falling!';
  if (phase === 'tumble') return 'Watch your die';
  return view.scramble && !view.held[seat] ? 'Played' : 'GO!';
}

/** The buttons fill the width, with DUMP on the left as the dumpster is on the table. */
function RaceButtons({
  controller,
  actions,
  seat,
}: {
  controller: RaceController;
  actions: Action[];
  seat: Seat;
}): ReactNode {
  const { press, throwDie, match } = controller;
  const [keys] = useControls(peopleOf(match));
  const keyCap = useKeyCap();
  const { handlers } = useFlick(throwDie);
  const { oneKey } = match.setup.seats[seat];
  const keyFor = (action: Action) => (at: number) =>
    (oneKey || actions.includes(action)) && press({ action }, at);
  useKeys({ Space: () => throwDie(), [keys.dump]: keyFor('dump'), [keys.dash]: keyFor('dash') });
  usePads(({ action, at }) => !document.querySelector('dialog[open]') && keyFor(action)(at));
  return (
    <div className="race-pad" data-repeatable {...handlers}>
      {(oneKey ? (['dash'] as const) : actions).map((action) => (
        <button
          key={action}
          type="button"
          className={action}
          onPointerDown={(event) => press({ action }, eventTime(event))}
          // A click with no pointer behind it comes from a keyboard or a screen reader.
          onClick={(event) => event.detail === 0 && press({ action }, eventTime(event))}
        >
          {oneKey && actions.length > 1 ? 'DASH or DUMP' : action.toUpperCase()}
          <small>
            {actions.length === 1
              ? 'if you tie for the best number'
              : oneKey
                ? 'whichever is right'
                : ADVICE[action]}
          </small>
          <kbd>{keyCap(keys[action])}</kbd>
        </button>
      ))}
    </div>
  );
}

export function RacePad({ controller, rules, bigScreen }: RacePadProps): ReactNode {
  const { setup, seats: own } = controller.match;
  const state = useStore(controller.state);
  const following = useStore(bigScreen.following);
  const { view, dice, phase, locked, watched } = state;
  const seat = own.at(0);
  const die = following ? undefined : dice.find((each) => each.seat === seat);
  const carries = setup.options.hands === true && setup.options.style === 'scramble';
  const canPlay = phase === 'race' && seat !== undefined && (view.held[seat] !== null || !view.scramble);
  return (
    <div
      className="race-controller"
      data-playable={canPlay && !locked}
      data-locked={locked}
      data-phase={phase}
    >
      <Status headline={headlineOf(seat, state)} seat={seat} {...state} />
      {!following && <PlainTable seats={setup.seats} needed={rules.needed(view)} {...state} />}
      <p className={watched ? 'lookout' : 'lookout unwatched'}>
        <Icon name="eye" /> The raccoon is watching!
      </p>
      {seat !== undefined && !following && !carries && (
        <div className="own-die">
          {die && (
            <DieFace
              face={die.face ?? 0}
              colour={setup.seats[die.colour].colour}
              className={die.face ? '' : 'rolling'}
            />
          )}
        </div>
      )}
      {seat !== undefined &&
        (carries ? (
          <CarryPad controller={controller} colour={setup.seats[seat].colour} face={die?.face ?? 0} />
        ) : (
          <RaceButtons
            controller={controller}
            actions={rules.canDump ? ['dump', 'dash'] : ['dash']}
            seat={seat}
          />
        ))}
    </div>
  );
}
