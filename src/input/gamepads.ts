/** The two action keys that each person has. */
export type ActionKey = 'dash' | 'dump';

export interface PadPress {
  pad: number;
  /** The pad's `id`, which is the same for all pads of one make. */
  model: string;
  button: number;
  at: number;
}

interface PadState {
  index: number;
  id: string;
  timestamp: number;
  buttons: readonly { pressed: boolean }[];
}

export type PadButtons = Record<ActionKey, number[]>;

/** In the standard layout: the bottom face button or right bumper, and the right face button or left bumper. */
const STANDARD_BUTTONS: PadButtons = { dash: [0, 5], dump: [1, 4] };

/** `rebound` has the buttons that were chosen, by model. */
export function buttonsOf(model: string, rebound: Record<string, PadButtons>): PadButtons {
  return Object.hasOwn(rebound, model) ? rebound[model] : STANDARD_BUTTONS;
}

export function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad !== null);
  } catch {
    // The page is on plain http, or in a frame that forbids gamepads.
    return [];
  }
}

/**
 * Each person's pad: the one that they chose, or if that is not connected, one that nobody chose.
 * Browsers leave gaps in the numbers, so a lone pad is often not the first. Null is a choice of no pad.
 */
export function assignPads(
  chosen: readonly (number | null)[],
  connected: readonly number[],
): (number | null)[] {
  const spare = connected.filter((pad) => !chosen.includes(pad));
  return chosen.map((pad) => (pad === null || connected.includes(pad) ? pad : (spare.shift() ?? null)));
}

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
    for (const pad of pads.filter((each) => each !== null)) {
      for (const [button, { pressed }] of pad.buttons.entries()) {
        if (!pressed) continue;
        const id = `${pad.index}:${button}`;
        down.add(id);
        if (wasDown.has(id) || lastPollAt === undefined) continue;
        const fresh = pad.timestamp > lastPollAt - STALE_MS && pad.timestamp <= now;
        presses.push({ pad: pad.index, model: pad.id, button, at: fresh ? pad.timestamp : now });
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
    const pads = connectedPads();
    if (pads.length > 0) timer = window.setTimeout(poll, POLL_MS);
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
  const [x = 0, y = 0] = connectedPads().find((each) => each.index === pad)?.axes ?? [];
  return Math.hypot(x, y) > DEAD_ZONE ? { x, y } : null;
}
