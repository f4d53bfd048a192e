import { type PointerEvent, type ReactNode, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { eventTime } from '../../../input/event-time';
import type { ColourId } from '../../../match/colours';
import { DieFace } from '../../../ui/DieFace';
import { FACES } from '../rules/position';
import type { RaceController } from './race-controller';

interface CarryPadProps {
  controller: RaceController;
  colour: ColourId;
  /** 0 while the face is to be read from the big screen, or is not known yet. */
  face: number;
}

/** For Hands only: the die is dragged from the middle of the pad to a slot, or to the dumpster. */
export function CarryPad({ controller, colour, face }: CarryPadProps): ReactNode {
  const { match } = controller;
  const { phase, view } = useStore(controller.state);
  const from = useRef<{ x: number; y: number }>(undefined);
  const [offset, setOffset] = useState<string>();
  const [seat] = match.seats;

  function grab(holding: boolean): void {
    if (phase === 'race') match.send({ type: 'grab', seat, holding });
  }

  function release(event: PointerEvent): void {
    if (!from.current) return;
    from.current = undefined;
    setOffset(undefined);
    const under = document.elementsFromPoint(event.clientX, event.clientY);
    const target = under.find((element) => element.matches('[data-drop]'))?.getAttribute('data-drop');
    // As on the table, an interrupted drag is no press, and nor is reaching for a die that has not landed.
    if (!target || phase !== 'race' || event.type === 'pointercancel') grab(false);
    else if (target === 'dump') controller.press({ action: 'dump', carried: true }, eventTime(event));
    else controller.press({ action: 'dash', slot: Number(target), carried: true }, eventTime(event));
  }

  return (
    <div className="carry-pad">
      <div className="plain-lid">
        {FACES.map((slot) => (
          <span key={slot} data-drop={slot} className={view.lids[0][slot - 1] ? undefined : 'lit'}>
            {slot}
          </span>
        ))}
      </div>
      <div
        className="carry-die"
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          from.current = { x: event.clientX, y: event.clientY };
          grab(true);
        }}
        onPointerMove={({ clientX, clientY }) =>
          from.current && setOffset(`${clientX - from.current.x}px ${clientY - from.current.y}px`)
        }
        onPointerUp={release}
        onPointerCancel={release}
      >
        <span style={{ translate: offset }}>
          <DieFace face={face} colour={colour} />
        </span>
        Drag it to its number, or to the dumpster
      </div>
      <div className="carry-dump" data-drop="dump">
        Dumpster
      </div>
    </div>
  );
}
