import { t } from '@lingui/core/macro';
import type { PointerEvent, ReactNode } from 'react';
import { useStore } from 'zustand';
import { eventTime } from '../../../input/event-time';
import type { ColourId } from '../../../match/colours';
import type { Flick } from '../../../physics/types';
import { DieFace } from '../../../ui/DieFace';
import { FLICK_STRENGTH, type Target } from '../presenter/race/drop-target';
import { FACES } from '../rules/position';
import { ActionPicture } from '../ui/ActionPicture';
import { FreeSlot } from './FreeSlot';
import type { RaceController } from './race-controller';
import { useFlick } from './use-flick';

interface CarryPadProps {
  controller: RaceController;
  canPlay: boolean;
  colour: ColourId;
  /** 0 while the face is to be read from the big screen, or is not known yet. */
  face: number;
}

/** How far from straight up or straight down a flick may go. */
const FLICK_TOLERANCE = Math.PI / 3;

function targetUnder({ clientX, clientY }: PointerEvent): Target | null {
  const under = document.elementsFromPoint(clientX, clientY);
  const name = under.find((element) => element.matches('[data-drop]'))?.getAttribute('data-drop');
  if (!name) return null;
  return name === 'dump' ? { action: 'dump' } : { action: 'dash', slot: Number(name) };
}

/** A flick up the screen goes to the die's own slot, and one down it to the dumpster. */
function flickTarget(flick: Flick | undefined): Target | null {
  if (!flick || flick.strength < FLICK_STRENGTH) return null;
  if (Math.abs(flick.heading) < FLICK_TOLERANCE) return { action: 'dash' };
  return Math.abs(flick.heading) > Math.PI - FLICK_TOLERANCE ? { action: 'dump' } : null;
}

/** For Hands only: the die is dragged or flicked from the middle of the pad to a slot, or to the dumpster. */
export function CarryPad({ controller, canPlay, colour, face }: CarryPadProps): ReactNode {
  const { match, model } = controller;
  const { view } = useStore(model.hud);
  const [seat] = match.seats;
  const grab = (holding: boolean): void => void (canPlay && match.send({ type: 'grab', seat, holding }));
  const { offset, handlers } = useFlick(
    (flick, event) => {
      // Reaching for a die that has not landed is no press. In the countdown, the gesture throws the die.
      const target = canPlay && (flickTarget(flick) ?? targetUnder(event));
      if (target) controller.press({ ...target, carried: true }, eventTime(event));
      else if (canPlay) grab(false);
      else controller.throwDie(flick);
    },
    { onGrab: () => grab(true), onCancel: () => grab(false) },
  );

  return (
    <div className="carry-pad">
      <div className="plain-lid">
        {FACES.map((slot) => (
          <span key={slot} data-drop={slot} className={view.lids[0][slot - 1] ? undefined : 'lit'}>
            <FreeSlot face={slot} />
          </span>
        ))}
      </div>
      <div className="carry-die" {...handlers}>
        <span style={{ translate: offset }}>
          <DieFace face={face} colour={colour} />
        </span>
        {t({
          comment: 'Under the picture of your die',
          message: `Drag it to its number, or to the dumpster`,
        })}
      </div>
      <div className="carry-dump" data-drop="dump">
        <ActionPicture action="dump" /> {t`Dumpster`}
      </div>
    </div>
  );
}
