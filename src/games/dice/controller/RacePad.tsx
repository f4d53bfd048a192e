import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { BigScreenWatch } from '../../../controller/big-screen-watch';
import { translate } from '../../../i18n/translate';
import { useLanguage } from '../../../i18n/use-language';
import { eventTime } from '../../../input/event-time';
import type { Seat } from '../../../match/rules';
import { DieFace } from '../../../ui/DieFace';
import { FitText } from '../../../ui/FitText';
import { Icon } from '../../../ui/Icon';
import { useKeyCap, useKeys, usePads } from '../../../ui/use-keys';
import { actionName } from '../model/words';
import type { Action } from '../protocol';
import { ActionPicture } from '../ui/ActionPicture';
import { useActionKeys } from '../ui/race/use-action-keys';
import { CarryPad } from './CarryPad';
import { PlainTable } from './PlainTable';
import type { RaceController } from './race-controller';
import { raceDisplayOf } from './race-display';
import { Status } from './Status';
import { useFlick } from './use-flick';

interface RacePadProps {
  controller: RaceController;
  bigScreen: BigScreenWatch;
}

const ADVICE: Record<Action, MessageDescriptor> = {
  dump: msg({ comment: 'Small, under DUMP on a button: when to press it', message: `if its slot is dark` }),
  dash: msg({ comment: 'Small, under DASH on a button: when to press it', message: `if its slot is lit` }),
};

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
  const [keys] = useActionKeys(match);
  const keyCap = useKeyCap();
  const { handlers } = useFlick(throwDie);
  const { oneKey } = match.setup.seats[seat];
  const keyFor = (action: Action) => (at: number) =>
    (oneKey || actions.includes(action)) && press({ action }, at);
  const bound = (['dump', 'dash'] as const).flatMap((action) =>
    keys[action].map((code) => [code, keyFor(action)]),
  );
  useKeys({ Space: () => throwDie(), ...Object.fromEntries(bound) }, 'each');
  usePads(({ action, at }) => keyFor(action)(at));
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
          <ActionPicture action={action} />
          <FitText>{oneKey && actions.length > 1 ? t`DASH or DUMP` : actionName(action)}</FitText>
          <small>
            <FitText fitsHeight>
              {actions.length === 1
                ? t({
                    comment: 'Small, under DASH on a button: when to press it',
                    message: `if you tie for the best number`,
                  })
                : oneKey
                  ? t({
                      comment: 'Small, under DASH or DUMP on a button that does both',
                      message: `whichever is right`,
                    })
                  : translate(ADVICE[action])}
            </FitText>
          </small>
          <kbd>{keyCap(keys[action][0])}</kbd>
        </button>
      ))}
    </div>
  );
}

export function RacePad({ controller, bigScreen }: RacePadProps): ReactNode {
  useLanguage(() => controller.model.hud.setState({ caption: null }));
  const { setup, seats: own } = controller.match;
  const { model } = controller;
  const { rules } = model;
  const { view, phase } = useStore(model.hud);
  const { watched } = useStore(model.race);
  const following = useStore(bigScreen.following);
  const { headline, caption, dice, locked, canPlay } = raceDisplayOf(model);
  const seat = own.at(0);
  const die = following ? undefined : dice.find((each) => each.seat === seat);
  const carries = setup.options.hands === true && setup.options.style === 'scramble';
  return (
    <div
      className="race-controller"
      data-playable={canPlay && !locked}
      data-locked={locked}
      data-phase={phase}
    >
      <Status headline={headline} seat={seat} view={view} caption={caption} />
      {!following && <PlainTable seats={setup.seats} needed={rules.needed(view)} view={view} dice={dice} />}
      {following && seat !== undefined && <p className="look-up">{t`Your die is on the big screen.`}</p>}
      <p className={watched ? 'lookout' : 'lookout unwatched'}>
        <Icon name="eye" /> {t`The raccoon is watching!`}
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
          <CarryPad
            controller={controller}
            canPlay={canPlay}
            colour={setup.seats[seat].colour}
            face={die?.face ?? 0}
          />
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
