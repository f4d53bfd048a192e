import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { ActionKey } from '../../input/gamepads';
import { isBindable } from '../../input/rebinding';
import { settings } from '../../storage/browser';
import { type Controls, DEFAULT_SETTINGS } from '../../storage/settings';
import { Dialog } from '../../ui/Dialog';
import { useKeyCap, usePads } from '../../ui/use-keys';
import { useSettings } from '../../ui/use-settings';
import { PadButtons } from './PadButtons';

interface Binding {
  person: number;
  action: ActionKey;
}

const ACTIONS = ['dump', 'dash'] as const;
const PADS = [0, 1, 2, 3, 4, 5];

/** Whoever had the key gets the old one in exchange, so that no key does two things. */
function rebound(all: Controls[], { person, action }: Binding, code: string): Controls[] {
  const swap = (key: string): string => (key === code ? all[person][action] : key);
  const swapped = all.map((controls) => ({
    ...controls,
    dump: swap(controls.dump),
    dash: swap(controls.dash),
  }));
  return swapped.with(person, { ...swapped[person], [action]: code });
}

function withPad(all: Controls[], person: number, pad: number | null): Controls[] {
  return all.map((controls, index) => ({
    ...controls,
    pad: index === person ? pad : controls.pad === pad ? null : controls.pad,
  }));
}

export function ControlsDialog({ onClose }: { onClose(): void }): ReactNode {
  const { controls } = useSettings();
  const keyCap = useKeyCap();
  const [binding, setBinding] = useState<Binding | null>(null);
  const [held, setHeld] = useState<string[]>([]);
  const [mostHeld, setMostHeld] = useState(0);
  const [hint, setHint] = useState('');
  usePads(({ pad, action }) => setHint(`Gamepad ${pad + 1} pressed ${action.toUpperCase()}.`));

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { code, type } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (binding && type === 'keydown') {
      if (code !== 'Tab') event.preventDefault();
      if (isBindable(code)) settings.change({ controls: rebound(controls, binding, code) });
      setHint(
        isBindable(code) || code === 'Escape'
          ? ''
          : 'That key is needed for something else. Choose a different one.',
      );
      setBinding(null);
    } else if (controls.some((pair) => pair.dump === code || pair.dash === code)) {
      if (!(event.target instanceof HTMLSelectElement)) event.preventDefault();
      const now = [...held.filter((other) => other !== code), ...(type === 'keydown' ? [code] : [])];
      setHeld(now);
      setMostHeld(Math.max(mostHeld, now.length));
    }
  });
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    for (const type of ['keydown', 'keyup'] as const)
      window.addEventListener(type, (event) => onKey(event), options);
    window.addEventListener('blur', () => setHeld([]), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  const reset = (
    <button
      type="button"
      onClick={() => settings.change({ controls: DEFAULT_SETTINGS.controls, padButtons: {} })}
    >
      Back to the default keys
    </button>
  );
  return (
    <Dialog title="Keys and gamepads" onClose={onClose} footer={reset}>
      <p>
        <b>Everyone hold a key down at once.</b> Some keyboards drop certain keys when they are held together.
        If yours stays dark, click it and press another.
      </p>
      <table className="controls">
        <thead>
          <tr>
            <th scope="col">Person</th>
            <th scope="col">DUMP</th>
            <th scope="col">DASH</th>
            <th scope="col">Gamepad</th>
          </tr>
        </thead>
        <tbody>
          {controls.map((pair, person) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: people are numbered
            <tr key={person}>
              <th scope="row">{person + 1}</th>
              {ACTIONS.map((action) => (
                <td key={action}>
                  <button
                    type="button"
                    className={held.includes(pair[action]) ? 'keycap held' : 'keycap'}
                    aria-label={`Person ${person + 1} ${action} key: ${keyCap(pair[action])}`}
                    onClick={() => setBinding({ person, action })}
                  >
                    {binding?.person === person && binding.action === action
                      ? 'Press a key'
                      : keyCap(pair[action])}
                  </button>
                </td>
              ))}
              <td>
                <select
                  aria-label={`Person ${person + 1} gamepad`}
                  value={pair.pad ?? ''}
                  onChange={({ target: { value } }) =>
                    settings.change({
                      controls: withPad(controls, person, value === '' ? null : Number(value)),
                    })
                  }
                >
                  <option value="">None</option>
                  {PADS.map((pad) => (
                    <option key={pad} value={pad}>
                      Gamepad {pad + 1}
                    </option>
                  ))}
                </select>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p role="status">
        Keys down: {held.length}. Most at once: {mostHeld}. {binding ? 'Press the new key.' : hint}
      </p>
      <PadButtons />
      <p className="aside">
        On most gamepads, A or the right bumper is DASH, and B or the left bumper is DUMP.
      </p>
    </Dialog>
  );
}
