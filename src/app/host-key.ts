/** The secret with which this browser may open its own machine's server to the network. */
import { HOST_KEY_PARAMETER } from '../net/link-addresses';

const STORED_AS = 'dumpster-dice/online/host-key';
let latest: string | null = null;

/** Storage comes first, as a server that is restarted gives its new key to a new tab. */
export function hostKey(): string | null {
  try {
    return localStorage.getItem(STORED_AS) ?? latest;
  } catch {
    return latest;
  }
}

export function rememberHostKey(key: string): void {
  latest = key;
  try {
    localStorage.setItem(STORED_AS, key);
  } catch {
    // Then it lasts as long as this page.
  }
}

/** It is taken out of the address bar, where a room full of guests could read it. */
export function takeHostKeyFromAddress(): void {
  const url = new URL(location.href);
  const key = url.searchParams.get(HOST_KEY_PARAMETER);
  if (!key) return;
  rememberHostKey(key);
  url.searchParams.delete(HOST_KEY_PARAMETER);
  history.replaceState(history.state, '', url);
}
