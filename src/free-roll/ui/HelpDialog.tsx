import type { ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog';
import { useKeyCap } from '../../ui/use-keys';
import { TRICK_TEXT } from '../presenter/text';
import { TRICKS } from '../world/trick-points';

const MOVE = ['KeyW', 'KeyA', 'KeyS', 'KeyD'];

/** What to do, how by mouse or finger, and by which keys. */
const CONTROLS: [string, string, string[]][] = [
  ['Pick up or set down', 'Drag a die or a can. Stop, and let go to stack it.', ['KeyG']],
  ['Carry', 'Drag it.', MOVE],
  ['Fling', 'Let go as you flick. By key, press once to aim and again to fling.', ['KeyF']],
  ['Throw one again', 'Tap it.', ['KeyG', 'KeyF', 'KeyF']],
  ['Scoop up a handful', 'Hold Shift, or switch Scoop on in the drawer, and drag a die.', ['KeyH']],
  ['Rattle a handful', 'Shake it from side to side.', ['KeyR']],
  ['Move the bucket', 'Drag it.', MOVE],
  ['Tilt the bucket', 'Hold it, or use the Tilt slider.', ['KeyQ', 'KeyE']],
  ['Slam the lid', 'Drag it over to the left.', ['KeyL']],
  ['Shake the dumpster', 'Drag it from side to side.', ['KeyK']],
  ['Tip it over', 'Pull it toward you. Push it back to stand it up.', ['KeyT']],
  ['Stack the cans again', 'Press Stack cans in the drawer.', ['KeyC']],
  ['Remove every die', 'Press Clear.', ['KeyX']],
  ['Give the camera back', 'Press Whole alley.', ['KeyV']],
  ['Look around', 'Drag the ground. Scroll or pinch to zoom.', ['ArrowLeft', 'ArrowRight', 'Equal', 'Minus']],
];

export function HelpDialog({ onClose }: { onClose(): void }): ReactNode {
  const cap = useKeyCap();
  return (
    <Dialog title="How to play" wide onClose={onClose}>
      <table className="free-help">
        <thead>
          <tr>
            <th scope="col">To</th>
            <th scope="col">By mouse or finger</th>
            <th scope="col">By keys</th>
          </tr>
        </thead>
        <tbody>
          {CONTROLS.map(([goal, byPointer, codes]) => (
            <tr key={goal}>
              <th scope="row">{goal}</th>
              <td>{byPointer}</td>
              <td>
                <kbd>{codes.map(cap).join(' ')}</kbd>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <h3>Trick shots</h3>
      <p>Fling the dice by hand. A longer shot scores more, and the hand lobs by itself over a rim.</p>
      <table className="free-help">
        <tbody>
          {TRICKS.map((trick) => (
            <tr key={trick}>
              <th scope="row">{TRICK_TEXT[trick].name}</th>
              <td>{TRICK_TEXT[trick].how}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
