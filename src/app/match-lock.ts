/** Lets a tab know whether another has a match open, whose files a new version of the game would replace. */
import { screens } from './current-screen';

const PREFIX = 'dumpster-dice/in-match/';
const OWN = PREFIX + performance.timeOrigin;

export function holdLockInMatches(): void {
  let release: (() => void) | undefined;
  function follow(): void {
    release?.();
    if (!screens.getState().current?.record) return;
    const over = new Promise<void>((resolve) => {
      release = resolve;
    });
    navigator.locks.request(OWN, () => over).catch(() => undefined);
  }
  screens.subscribe(follow);
  follow();
}

export async function anotherTabIsInMatch(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.some(({ name }) => name?.startsWith(PREFIX) && name !== OWN);
}
