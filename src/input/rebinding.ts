/** The rules for choosing other keys and buttons. */
import type { ActionKey, PadButtons } from './gamepads';

/** If the other action is left with no button, it gets this one's old buttons in exchange. */
export function rebindButton(buttons: PadButtons, action: ActionKey, button: number): PadButtons {
  const other = action === 'dash' ? 'dump' : 'dash';
  const left = buttons[other].filter((each) => each !== button);
  return { ...buttons, [action]: [button], [other]: left.length > 0 ? left : buttons[action] };
}

/** False for keys that move the focus, press buttons, open menus or make shortcuts. */
export function isBindable(code: string): boolean {
  return (
    code !== '' &&
    !/^(Escape|Tab|Enter|Space|CapsLock|ContextMenu|F\d+|(Control|Alt|Meta|OS|Shift).*)$/.test(code)
  );
}
