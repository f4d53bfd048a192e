import { LAN_HOST } from './page';
import { giveName } from './rooms';

export const PHONE = { width: 390, height: 844 };

/** Notes what a page asks of the phone, and keeps its sockets so that a test can cut them. */
function watchPhone() {
  window.asked = { contexts: [], vibrations: [], notes: 0, wakeLocks: 0, sockets: [] };
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    if (kind.includes('webgl')) window.asked.contexts.push(kind);
    return getContext.call(this, kind, ...rest);
  };
  navigator.vibrate = (pattern) => window.asked.vibrations.push(pattern);
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.asked.notes++;
    start.call(this, when);
  };
  if (navigator.wakeLock) {
    navigator.wakeLock.request = async () => ({
      count: ++window.asked.wakeLocks,
      released: false,
      release() {},
    });
  }
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      window.asked.sockets.push(this);
    }
  };
}

export const onPlainHttp = (link) => link.replace('127.0.0.1', LAN_HOST);

/** Opens a room's link on a phone, and joins. */
export async function joinByPhone(open, url, name, { arrivesAt = 'Lobby', ...options } = {}) {
  const phone = await open({
    url,
    viewport: PHONE,
    screen: PHONE,
    isMobile: true,
    hasTouch: true,
    init: watchPhone,
    ...options,
  });
  await giveName(phone, name);
  await phone.getByRole('region', { name: arrivesAt }).waitFor();
  return phone;
}

/** A locked phone stops running the page, and then closes its connections. Returns a function that wakes it. */
export async function lockPhone(phone) {
  const session = await phone.context().newCDPSession(phone);
  await phone.context().setOffline(true);
  await phone.evaluate(() => window.asked.sockets.at(-1).close());
  await session.send('Page.setWebLifecycleState', { state: 'frozen' });
  return async () => {
    await phone.context().setOffline(false);
    await session.send('Page.setWebLifecycleState', { state: 'active' });
  };
}

/** Drags a finger through the points, `stepMs` apart by the events' own timestamps. */
export async function swipe(page, points, stepMs = 16) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() - stepMs * points.length;
  const touch = (type, touchPoints, step) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      timestamp: (start + step * stepMs) / 1000,
    });
  for (const [step, point] of points.entries())
    await touch(step === 0 ? 'touchStart' : 'touchMove', [point], step);
  await touch('touchEnd', [], points.length - 1);
  await session.detach();
}
