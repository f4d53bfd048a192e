import { msg } from '@lingui/core/macro';
import { type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { translate } from '../../i18n/translate';
import { localStore } from '../../storage/browser';
import { hintPlaces } from '../scene/hint-places';
import type { ControlProps } from './control-props';

const HAS_GRABBED = 'free-roll/has-grabbed';
const HINTS = [
  ['dice', '↑', msg({ comment: 'Hint beside some dice', message: `Grab one, and flick it!` })],
  ['lid', '↶', msg({ comment: 'Short hint, said by the lid', message: `Swing me` })],
  ['dumpster', '↓', msg({ comment: 'Short hint, said by the dumpster', message: `Pull me` })],
] as const;

/** The dice glint until something is done. The words are for someone who has never picked one up. */
export function Hints({ state: { isInviting, held } }: ControlProps): ReactNode {
  const places = useStore(hintPlaces);
  const [isNew] = useState(() => localStore.read(HAS_GRABBED) === null);
  useEffect(() => {
    if (held > 0) localStore.write(HAS_GRABBED, 'true');
  }, [held]);
  if (!isInviting || !places.dice) return null;
  return (
    <div className="hints" aria-hidden="true">
      {Object.entries(places)
        .filter(([name]) => name.startsWith('glint'))
        .map(([name, place], index) => (
          <i key={name} style={{ ...place, animationDelay: `${0.37 * index}s` }} />
        ))}
      {isNew &&
        HINTS.map(([name, arrow, text]) => (
          <p key={name} className={name} style={places[name]}>
            {arrow} {translate(text)}
          </p>
        ))}
    </div>
  );
}
