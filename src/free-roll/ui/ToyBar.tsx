import type { ReactNode } from 'react';
import { useKeyCap, useKeys } from '../../ui/use-keys';
import type { ControlProps } from './control-props';

/** A button and a key for each toy. */
export function ToyBar({ presenter, actions, state }: ControlProps): ReactNode {
  const { scoop, lidShut, tipped, inBucket, tilt } = state;
  const cap = useKeyCap();
  const toys: [code: string, label: string, act: () => void][] = [
    ['KeyX', 'Clear', () => actions.clear()],
    ['KeyC', 'Stack cans', () => actions.stackTins()],
    ['KeyK', 'Shake', () => actions.shake()],
    ['KeyT', tipped ? 'Stand up' : 'Tip over', () => actions.tip()],
    ['KeyL', lidShut ? 'Open lid' : 'Slam lid', () => actions.swingLid()],
    ['KeyP', inBucket !== null && tilt > 0 ? 'Stop' : 'Pour', () => actions.pour()],
    ['Space', 'Throw', () => actions.throwDice()],
  ];
  useKeys({
    ...Object.fromEntries(toys.flatMap(([code, , act]) => (code === 'Space' ? [] : [[code, act]]))),
    KeyG: () => actions.grab(scoop),
    KeyH: () => actions.grab(true),
  });
  useKeys(
    {
      Space: () => actions.throwDice(),
      KeyF: () => actions.fling(),
      KeyR: () => actions.rattle(),
      Escape: () => actions.cancel(),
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
    <section className="bar toy-bar" aria-label="Toys">
      <button
        type="button"
        aria-pressed={scoop}
        title="Pick up a handful instead of one die"
        onClick={() => presenter.state.setState({ scoop: !scoop })}
      >
        Scoop <kbd>Shift</kbd>
      </button>
      {toys.map(([code, label, act]) => (
        <button
          key={code}
          type="button"
          className={code === 'Space' ? 'primary' : undefined}
          data-repeatable={code === 'Space' || undefined}
          onClick={act}
        >
          {label} <kbd>{cap(code)}</kbd>
        </button>
      ))}
    </section>
  );
}

/** Shown over the scene for as long as the bucket is out. */
export function BucketControls({ actions, state }: ControlProps): ReactNode {
  return (
    <div className="bucket-controls">
      <label className="field">
        <span>Tilt</span>
        <input
          type="range"
          max={1}
          step={0.05}
          value={state.tilt}
          onChange={({ target }) => actions.tiltBucket(Number(target.value))}
        />
      </label>
      <button type="button" onClick={() => actions.removeBucket()}>
        Put away
      </button>
    </div>
  );
}
