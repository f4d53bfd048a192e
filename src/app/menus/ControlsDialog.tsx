import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { sentences } from '../../i18n/format';
import type { ActionKey } from '../../input/gamepads';
import { isBindable } from '../../input/rebinding';
import type { SeatSetup } from '../../match/seat';
import { shownName } from '../../presentation/names';
import { players, settings } from '../../storage/browser';
import { type Controls, DEFAULT_SETTINGS } from '../../storage/settings';
import { Dialog } from '../../ui/Dialog';
import { FitText } from '../../ui/FitText';
import { PlayerName } from '../../ui/PlayerName';
import { useKeyCap, usePads } from '../../ui/use-keys';
import { useControls } from '../../ui/use-players';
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

export interface ControlsDialogProps {
  /** The people who will share the keyboard. */
  people: readonly SeatSetup[];
  /** Takes the keys of someone with no profile. Without it, they change the default keys of their place. */
  onSeatKeys?(person: number, keys: Controls | undefined): void;
  onClose(): void;
}

function saveKeys(
  { people, onSeatKeys }: ControlsDialogProps,
  person: number,
  keys: Controls | undefined,
): void {
  const profile = players.store.getState().all.find(({ id }) => id === people[person].player);
  onSeatKeys?.(person, profile ? undefined : keys);
  if (profile) players.update(profile.id, { keys });
  else if (keys && !onSeatKeys)
    settings.change(({ controls }) => ({ controls: controls.with(person, keys) }));
}

function saveControls(props: ControlsDialogProps, before: Controls[], after: Controls[]): void {
  for (const [person, keys] of after.entries()) {
    if ((['dump', 'dash', 'pad'] as const).some((field) => keys[field] !== before[person][field]))
      saveKeys(props, person, keys);
  }
}

function resetControls(props: ControlsDialogProps): void {
  settings.change({ controls: DEFAULT_SETTINGS.controls, padButtons: {} });
  for (const person of props.people.keys()) saveKeys(props, person, undefined);
}

function keyLabel(name: string, action: ActionKey, key: string): string {
  return action === 'dump' ? t`${name}'s DUMP key: ${key}` : t`${name}'s DASH key: ${key}`;
}

export function ControlsDialog(props: ControlsDialogProps): ReactNode {
  const { people, onClose } = props;
  const controls = useControls(people);
  const save = (changed: Controls[]): void => saveControls(props, controls, changed);
  const keyCap = useKeyCap();
  const [binding, setBinding] = useState<Binding | null>(null);
  const [held, setHeld] = useState<string[]>([]);
  const [mostHeld, setMostHeld] = useState(0);
  const [hint, setHint] = useState('');
  usePads(
    ({ pad, action }) =>
      setHint(
        action === 'dump'
          ? t`Gamepad ${{ number: pad + 1 }} pressed DUMP.`
          : t`Gamepad ${{ number: pad + 1 }} pressed DASH.`,
      ),
    true,
  );

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { code, type } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (binding && type === 'keydown') {
      if (code !== 'Tab') event.preventDefault();
      if (isBindable(code)) save(rebound(controls, binding, code));
      setHint(
        isBindable(code) || code === 'Escape'
          ? ''
          : t`That key is needed for something else. Choose a different one.`,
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
    <button type="button" onClick={() => resetControls(props)}>
      {t`Back to the default keys`}
    </button>
  );
  return (
    <Dialog title={t`Keys and gamepads`} onClose={onClose} footer={reset}>
      <p>
        {t`Click a key to change it.`}{' '}
        {people.length > 1 && (
          <Trans>
            <b>Then everyone hold a key down at once.</b> Some keyboards drop certain keys when they are held
            together. If yours stays dark, choose another.
          </Trans>
        )}
      </p>
      <table className="controls">
        <thead>
          <tr>
            <th scope="col">{t`Player`}</th>
            <th scope="col">
              <FitText>{t`DUMP`}</FitText>
            </th>
            <th scope="col">
              <FitText>{t`DASH`}</FitText>
            </th>
            <th scope="col">{t`Gamepad`}</th>
          </tr>
        </thead>
        <tbody>
          {controls.map((pair, person) => (
            <tr key={people[person].colour}>
              <th scope="row">
                <PlayerName {...people[person]} />
              </th>
              {ACTIONS.map((action) => (
                <td key={action}>
                  <button
                    type="button"
                    className={held.includes(pair[action]) ? 'keycap held' : 'keycap'}
                    aria-label={keyLabel(shownName(people[person].name), action, keyCap(pair[action]))}
                    onClick={() => setBinding({ person, action })}
                  >
                    {binding?.person === person && binding.action === action
                      ? t`Press a key`
                      : keyCap(pair[action])}
                  </button>
                </td>
              ))}
              <td>
                <select
                  aria-label={t`${{ name: shownName(people[person].name) }}'s gamepad`}
                  value={pair.pad ?? ''}
                  onChange={({ target: { value } }) =>
                    save(withPad(controls, person, value === '' ? null : Number(value)))
                  }
                >
                  <option value="">{t({ context: 'gamepad', message: 'None' })}</option>
                  {PADS.map((pad) => (
                    <option key={pad} value={pad}>
                      {t`Gamepad ${{ number: pad + 1 }}`}
                    </option>
                  ))}
                </select>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p role="status">
        {sentences(
          t`Keys down: ${{ held: held.length }}. Most at once: ${mostHeld}.`,
          binding ? t`Press the new key.` : hint,
        )}
      </p>
      <PadButtons />
      <p className="aside">
        {t`On most gamepads, A or the right bumper is DASH, and B or the left bumper is DUMP.`}
      </p>
    </Dialog>
  );
}
