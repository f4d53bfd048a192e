/** The two action keys that each person has. */
export type ActionKey = 'dash' | 'dump';

export interface PadPress {
  pad: number;
  action: ActionKey;
  at: number;
}

interface PadState {
  index: number;
  timestamp: number;
  buttons: readonly { pressed: boolean }[];
}

/** In the standard layout: the bottom face button or right bumper, and the right face button or left bumper. */
const BUTTONS = [
  { button: 0, action: 'dash' },
  { button: 5, action: 'dash' },
  { button: 1, action: 'dump' },
  { button: 4, action: 'dump' },
] as const;

const POLL_MS = 4;
/** A pad's own timestamp is believed only if it is about as fresh as the last poll. */
const STALE_MS = 20;

/** Returns a function that turns each poll into the presses made since the last. */
export function createPadReader(): (pads: readonly (PadState | null)[], now: number) => PadPress[] {
  let down = new Set<string>();
  let lastPollAt: number | undefined;
  return (pads, now) => {
    const presses: PadPress[] = [];
    const wasDown = down;
    down = new Set();
    for (const pad of pads) {
      for (const { button, action } of BUTTONS) {
        if (!pad?.buttons[button]?.pressed) continue;
        const id = `${pad.index}:${button}`;
        down.add(id);
        if (wasDown.has(id) || lastPollAt === undefined) continue;
        const fresh = pad.timestamp > lastPollAt - STALE_MS && pad.timestamp <= now;
        presses.push({ pad: pad.index, action, at: fresh ? pad.timestamp : now });
      }
    }
    lastPollAt = now;
    return presses;
  };
}

/** Gamepads send no events, so they are polled, on a timer rather than by frame, while one is connected. */
export function listenToPads(onPress: (press: PadPress) => void): () => void {
  const read = createPadReader();
  let timer: number | undefined;
  const poll = (): void => {
    window.clearTimeout(timer);
    const pads = navigator.getGamepads?.() ?? [];
    if (pads.some(Boolean)) timer = window.setTimeout(poll, POLL_MS);
    for (const press of read(pads, performance.now())) onPress(press);
  };
  window.addEventListener('gamepadconnected', poll);
  poll();
  return () => {
    window.removeEventListener('gamepadconnected', poll);
    window.clearTimeout(timer);
  };
}

const DEAD_ZONE = 0.35;

/** Which way a pad's left stick is pushed, with `y` toward the player. Null while it is near its centre. */
export function readStick(pad: number): { x: number; y: number } | null {
  const [x = 0, y = 0] = navigator.getGamepads?.().find((each) => each?.index === pad)?.axes ?? [];
  return Math.hypot(x, y) > DEAD_ZONE ? { x, y } : null;
}
