import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { type ActionKey, buttonsOf, connectedPads, listenToPads, type PadPress } from '../../input/gamepads';
import { claimPads } from '../../input/pad-menus';
import { rebindButton } from '../../input/rebinding';
import { settings } from '../../storage/browser';
import { useSettings } from '../../ui/use-settings';

const ACTIONS = ['dump', 'dash'] as const;

/** Rebinds the buttons of each connected gamepad. Pads of one model share them. */
export function PadButtons(): ReactNode {
  const { padButtons } = useSettings();
  const [pads, setPads] = useState(connectedPads);
  const [binding, setBinding] = useState<{ pad: number; action: ActionKey } | null>(null);
  const onPress = useEffectEvent(({ pad, model, button }: PadPress) => {
    if (binding?.pad !== pad) return;
    const buttons = rebindButton(buttonsOf(model, padButtons), binding.action, button);
    settings.change({ padButtons: { ...padButtons, [model]: buttons } });
    setBinding(null);
  });
  useEffect(() => listenToPads((press) => onPress(press)), []);
  useEffect(() => (binding ? claimPads('rebind') : undefined), [binding]);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['gamepadconnected', 'gamepaddisconnected'])
      window.addEventListener(type, () => setPads(connectedPads()), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  if (pads.length === 0)
    return <p className="aside">{t`To use a gamepad, connect it and press any of its buttons.`}</p>;
  return (
    <table className="controls">
      <thead>
        <tr>
          <th scope="col">{t`Gamepad`}</th>
          <th scope="col">{t`DUMP`}</th>
          <th scope="col">{t`DASH`}</th>
        </tr>
      </thead>
      <tbody>
        {pads.map(({ index: pad, id }) => (
          <tr key={pad}>
            <th scope="row" title={id}>
              {pad + 1}
            </th>
            {ACTIONS.map((action) => {
              const waits = binding?.pad === pad && binding.action === action;
              const label = waits
                ? t({ comment: 'Asks for a gamepad button, in a small box', message: 'Press one' })
                : t`Button ${{ number: buttonsOf(id, padButtons)[action][0] + 1 }}`;
              return (
                <td key={action}>
                  <button
                    type="button"
                    className="keycap"
                    aria-label={
                      action === 'dump'
                        ? t`Gamepad ${{ number: pad + 1 }} DUMP button: ${label}`
                        : t`Gamepad ${{ number: pad + 1 }} DASH button: ${label}`
                    }
                    onClick={() => setBinding(waits ? null : { pad, action })}
                  >
                    {label}
                  </button>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
