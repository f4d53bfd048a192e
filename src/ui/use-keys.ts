import { useEffect, useEffectEvent } from 'react';
import { useStore } from 'zustand';
import { type ActionKey, buttonsOf, listenToPads, type PadPress } from '../input/gamepads';
import { keyCap, keyLayout } from '../input/key-labels';
import { type KeyRate, listenToKeys } from '../input/keyboard';
import { claimPads, workMenusByPad } from '../input/pad-menus';
import { settings } from '../storage/browser';

/** Handles these keys, named by `event.code`, for as long as the component is mounted. */
export function useKeys(keys: Record<string, (at: number) => void>, rate?: KeyRate): void {
  const press = useEffectEvent((code: string, at: number) => keys[code]?.(at));
  const codes = Object.keys(keys).join(' ');
  useEffect(
    () =>
      listenToKeys(new Map(codes.split(' ').map((code) => [code, (at: number) => press(code, at)])), rate),
    [codes, rate],
  );
}

/** Handles each press of a gamepad's DASH or DUMP button. An open dialog stops them, unless the caller is `inDialog`. */
export function usePads(onPress: (press: PadPress & { action: ActionKey }) => void, inDialog = false): void {
  const press = useEffectEvent((each: PadPress) => {
    if (!inDialog && document.querySelector('dialog[open]')) return;
    const buttons = buttonsOf(each.model, settings.store.getState().padButtons);
    for (const action of ['dash', 'dump'] as const)
      if (buttons[action].includes(each.button)) onPress({ ...each, action });
  });
  useEffect(() => listenToPads((each) => press(each)), []);
  useEffect(() => claimPads(inDialog ? 'test' : 'play'), [inDialog]);
}

export function startPadMenus(): void {
  workMenusByPad(({ model, button }) =>
    Object.values(buttonsOf(model, settings.store.getState().padButtons)).flat().includes(button),
  );
}

export function useKeyCap(): (code: string) => string {
  const layout = useStore(keyLayout);
  return (code) => keyCap(code, layout);
}
