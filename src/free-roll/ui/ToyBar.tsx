import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { FitText } from '../../ui/FitText';
import { useKeyCap, useKeys } from '../../ui/use-keys';
import type { ControlProps } from './control-props';
import { ToyPicture, type ToyPictureName } from './ToyPicture';

/** The five big buttons, and the keys of every toy. */
export function ToyBar({ actions, state }: ControlProps): ReactNode {
  const { scoop, lidShut, tipped, inBucket, tilt } = state;
  const cap = useKeyCap();
  const toys: [code: string, picture: ToyPictureName, label: string, act: () => void][] = [
    [
      'KeyP',
      'pour',
      inBucket !== null && tilt > 0
        ? t({ comment: 'A narrow button: stop pouring', message: `Stop` })
        : t`Pour`,
      () => actions.pour(),
    ],
    [
      'KeyL',
      'lid',
      lidShut
        ? t({ comment: 'A narrow button: open the lid', message: `Open lid` })
        : t({ comment: 'A narrow button: slam the lid shut', message: `Slam lid` }),
      () => actions.swingLid(),
    ],
    [
      'KeyT',
      'tip',
      tipped
        ? t({ comment: 'A narrow button: stand the dumpster up again', message: `Stand up` })
        : t({ comment: 'A narrow button: tip the dumpster over', message: `Tip over` }),
      () => actions.tip(),
    ],
    [
      'KeyN',
      'avalanche',
      t({ comment: 'A narrow button: bury the alley in dice', message: `Avalanche` }),
      () => actions.avalanche(),
    ],
    ['Space', 'throw', t`Throw`, () => actions.throwDice()],
  ];
  useKeys({
    ...Object.fromEntries(toys.flatMap(([code, , , act]) => (code === 'Space' ? [] : [[code, act]]))),
    KeyX: () => actions.clear(),
    KeyC: () => actions.stackTins(),
    KeyK: () => actions.shake(),
    KeyG: () => actions.grab(scoop),
    KeyH: () => actions.grab(true),
  });
  useKeys(
    {
      Space: () => actions.throwDice(),
      KeyF: () => actions.fling(),
      KeyR: () => actions.rattle(),
    },
    'each',
  );
  useKeys(
    {
      KeyW: () => actions.step(0, -1),
      KeyA: () => actions.step(-1, 0),
      KeyS: () => actions.step(0, 1),
      KeyD: () => actions.step(1, 0),
      KeyQ: () => actions.nudgeTilt(1),
      KeyE: () => actions.nudgeTilt(-1),
    },
    'held',
  );

  return (
    <section className="toy-bar" aria-label={t`Toys`}>
      {toys.map(([code, picture, label, act]) => (
        <button
          key={code}
          type="button"
          className={code === 'Space' ? 'primary' : picture}
          data-repeatable={code === 'Space' || undefined}
          onClick={act}
        >
          <ToyPicture name={picture} />
          <FitText>{label}</FitText> <kbd>{cap(code)}</kbd>
        </button>
      ))}
    </section>
  );
}

/** Shown over the scene for as long as the bucket is out. */
export function BucketControls({ actions, state }: ControlProps): ReactNode {
  return (
    <div className="floating">
      <label className="field">
        <span>{t({ comment: 'Label of a slider that tilts the bucket', message: `Tilt` })}</span>
        <input
          type="range"
          max={1}
          step={0.05}
          value={state.tilt}
          onChange={({ target }) => actions.tiltBucket(Number(target.value))}
        />
      </label>
      <button type="button" onClick={() => actions.removeBucket()}>
        {t({ comment: 'Button: put the bucket away', message: `Put away` })}
      </button>
    </div>
  );
}
