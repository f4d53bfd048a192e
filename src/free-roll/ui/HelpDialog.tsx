import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { translate } from '../../i18n/translate';
import { Dialog } from '../../ui/Dialog';
import { useKeyCap } from '../../ui/use-keys';
import { TRICK_TEXT } from '../presenter/text';
import { TRICKS } from '../world/trick-points';

const MOVE = ['KeyW', 'KeyA', 'KeyS', 'KeyD'];

/** What to do, how by mouse or finger, and by which keys. */
const CONTROLS: [MessageDescriptor, MessageDescriptor, string[]][] = [
  [
    msg`Pick up or set down`,
    msg({
      comment: 'How to: Pick up or set down',
      message: `Drag a die or a can. Stop, and let go to stack it.`,
    }),
    ['KeyG'],
  ],
  [
    msg({ comment: 'Carry a die that you have picked up', message: `Carry` }),
    msg({ comment: 'How to: Carry', message: `Drag it.` }),
    MOVE,
  ],
  [
    msg({ comment: 'Fling the dice in your hand', message: `Fling` }),
    msg({
      comment: 'How to: Fling',
      message: `Let go as you flick. By key, press once to aim and again to fling.`,
    }),
    ['KeyF'],
  ],
  [
    msg({ comment: 'one: a die', message: `Throw one again` }),
    msg({ comment: 'How to: Throw one again', message: `Tap it.` }),
    ['KeyG', 'KeyF', 'KeyF'],
  ],
  [
    msg`Scoop up a handful`,
    msg({
      comment: 'How to: Scoop up a handful',
      message: `Hold Shift, or switch Scoop on in the drawer, and drag a die.`,
    }),
    ['KeyH'],
  ],
  [
    msg`Rattle a handful`,
    msg({ comment: 'How to: Rattle a handful', message: `Shake it from side to side.` }),
    ['KeyR'],
  ],
  [msg`Move the bucket`, msg({ comment: 'How to: Move the bucket', message: `Drag it.` }), MOVE],
  [
    msg`Tilt the bucket`,
    msg({ comment: 'How to: Tilt the bucket', message: `Hold it, or use the Tilt slider.` }),
    ['KeyQ', 'KeyE'],
  ],
  [
    msg`Slam the lid`,
    msg({ comment: 'How to: Slam the lid', message: `Drag it over to the left.` }),
    ['KeyL'],
  ],
  [
    msg`Shake the dumpster`,
    msg({ comment: 'How to: Shake the dumpster', message: `Drag it from side to side.` }),
    ['KeyK'],
  ],
  [
    msg({ comment: 'it: the dumpster', message: `Tip it over` }),
    msg({ comment: 'How to: Tip it over', message: `Pull it toward you. Push it back to stand it up.` }),
    ['KeyT'],
  ],
  [msg`Stack the cans again`, msg`Press Stack cans in the drawer.`, ['KeyC']],
  [msg`Remove every die`, msg`Press Clear.`, ['KeyX']],
  [
    msg({ comment: 'Let the camera follow the action again', message: `Give the camera back` }),
    msg`Press Whole alley.`,
    ['KeyV'],
  ],
  [
    msg`Look around`,
    msg({ comment: 'How to: Look around', message: `Drag the ground. Scroll or pinch to zoom.` }),
    ['ArrowLeft', 'ArrowRight', 'Equal', 'Minus'],
  ],
];

export function HelpDialog({ onClose }: { onClose(): void }): ReactNode {
  const cap = useKeyCap();
  return (
    <Dialog title={t`How to play`} wide onClose={onClose}>
      <table className="free-help">
        <thead>
          <tr>
            <th scope="col">
              {t({
                context: 'in order to',
                comment: 'Column heading over things to do, as in: To carry',
                message: `To`,
              })}
            </th>
            <th scope="col">{t`By mouse or finger`}</th>
            <th scope="col">{t`By keys`}</th>
          </tr>
        </thead>
        <tbody>
          {CONTROLS.map(([goal, byPointer, codes]) => (
            <tr key={goal.id}>
              <th scope="row">{translate(goal)}</th>
              <td>{translate(byPointer)}</td>
              <td>
                <kbd>{codes.map(cap).join(' ')}</kbd>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <h3>{t`Trick shots`}</h3>
      <p>{t`Fling the dice by hand. A longer shot scores more, and the hand lobs by itself over a rim.`}</p>
      <table className="free-help">
        <tbody>
          {TRICKS.map((trick) => (
            <tr key={trick}>
              <th scope="row">{translate(TRICK_TEXT[trick].name)}</th>
              <td>{translate(TRICK_TEXT[trick].how)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
