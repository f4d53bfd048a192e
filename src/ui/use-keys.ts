import { useEffect, useEffectEvent, useState } from 'react';
import { listenToPads, type PadPress } from '../input/gamepads';
import { type KeyLayout, keyCap, listenToKeys, readKeyLayout } from '../input/keyboard';

/** Handles these keys, named by `event.code`, for as long as the component is mounted. */
export function useKeys(keys: Record<string, (at: number) => void>, repeats = false): void {
  const press = useEffectEvent((code: string, at: number) => keys[code]?.(at));
  const codes = Object.keys(keys).join(' ');
  useEffect(
    () =>
      listenToKeys(new Map(codes.split(' ').map((code) => [code, (at: number) => press(code, at)])), repeats),
    [codes, repeats],
  );
}

export function usePads(onPress: (press: PadPress) => void): void {
  const press = useEffectEvent(onPress);
  useEffect(() => listenToPads((each) => press(each)), []);
}

export function useKeyCap(): (code: string) => string {
  const [layout, setLayout] = useState<KeyLayout>(new Map());
  useEffect(() => void readKeyLayout().then(setLayout), []);
  return (code) => keyCap(code, layout);
}
